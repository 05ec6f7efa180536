import java.util.HashMap;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Even in state, no type would keep the values of a map of anything from Kryo. */
public class SchemalessInState {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").map(word -> new Event()).keyBy(event -> 1).reduce((a, b) -> b).print();
        env.execute();
    }

    public static class Event {
        public Map<String, Object> extras = new HashMap<>(); // want note kryo-fallback
    }
}
