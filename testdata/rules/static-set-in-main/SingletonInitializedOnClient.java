import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A singleton that main initializes is null in the task. */
public class SingletonInitializedOnClient {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Settings.load(args);
        env.fromElements(1, 20).filter(new Large()).print();
        env.execute();
    }
}

class Settings {
    static Settings current;
    int minimum;

    static void load(String[] args) {
        current = new Settings();
        current.minimum = args.length + 10;
    }
}

class Large implements FilterFunction<Integer> {
    @Override
    public boolean filter(Integer amount) {
        return amount > Settings.current.minimum; // want error static-set-in-main
    }
}
