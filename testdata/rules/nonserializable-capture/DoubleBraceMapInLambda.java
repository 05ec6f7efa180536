import java.util.HashMap;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A double-brace map holds its outer instance, and the cleaner does not look into a lambda. */
public class DoubleBraceMapInLambda {
    public static void main(String[] args) throws Exception {
        new DoubleBraceMapInLambda().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Map<String, Integer> prices = new HashMap<String, Integer>() {{
            put("tea", 3);
        }};
        env.fromElements("tea").map(item -> prices.get(item)).print(); // want error nonserializable-capture
        env.execute();
    }
}
