import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A superclass that is not Serializable needs a no-arg constructor that its subclass can call. */
public class PlainBaseWithPrivateConstructor {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Greet()).print(); // want error nonserializable-field
        env.execute();
    }
}

class Named {
    private Named() {}

    Named(String name) {
        this();
    }
}

class Greet extends Named implements MapFunction<String, String> {
    Greet() {
        super("greet");
    }

    @Override
    public String map(String who) {
        return "hello " + who;
    }
}
