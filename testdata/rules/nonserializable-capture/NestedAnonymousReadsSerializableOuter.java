import java.io.Serializable;
import java.util.function.Supplier;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** From 1.18 the cleaner leaves alone a function that serializes as it is. */
public class NestedAnonymousReadsSerializableOuter implements Serializable {
    private String suffix = "!";

    public static void main(String[] args) throws Exception {
        new NestedAnonymousReadsSerializableOuter().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new MapFunction<String, String>() { // want [<1.18] error nonserializable-capture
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
