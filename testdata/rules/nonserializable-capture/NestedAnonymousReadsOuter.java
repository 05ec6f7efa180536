import java.util.function.Supplier;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Only a nested class reads the outer instance: the cleaner drops it, and the task finds null. */
public class NestedAnonymousReadsOuter {
    private String suffix = "!";

    public static void main(String[] args) throws Exception {
        new NestedAnonymousReadsOuter().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new MapFunction<String, String>() { // want error nonserializable-capture
            @Override
            public String map(String text) {
                return new Supplier<String>() {
                    @Override
                    public String get() {
                        return text + suffix;
                    }
                }.get();
            }
        }).print();
        env.execute();
    }
}
