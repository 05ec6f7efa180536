import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A local class holds the locals that it reads. */
public class LocalClassCapturesEncoder {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Base64.Encoder encoder = Base64.getEncoder();
        class Encode implements MapFunction<String, String> {
            @Override
            public String map(String text) {
                return encoder.encodeToString(text.getBytes(StandardCharsets.UTF_8));
            }
        }
        env.fromElements("a").map(new Encode()).print(); // want error nonserializable-capture
        env.execute();
    }
}
