import java.util.Optional;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A lambda in the function is the function's own code, so the outer instance stays. */
public class NestedLambdaReadsOuter {
    private String suffix = "!";

    public static void main(String[] args) throws Exception {
        new NestedLambdaReadsOuter().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new MapFunction<String, String>() { // want error nonserializable-capture
            @Override
            public String map(String text) {
                return Optional.of(text).map(t -> t + suffix).orElse("");
            }
        }).print();
        env.execute();
    }
}
