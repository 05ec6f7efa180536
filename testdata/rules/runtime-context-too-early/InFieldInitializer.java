import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.metrics.Counter;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A field initializer runs on the client. */
public class InFieldInitializer {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new RichMapFunction<String, String>() {
            private final transient Counter seen = getRuntimeContext().getMetricGroup().counter("seen"); // want error runtime-context-too-early

            @Override
            public String map(String word) {
                return word;
            }
        }).print();
        env.execute();
    }
}
