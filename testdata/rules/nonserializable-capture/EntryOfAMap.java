import java.util.HashMap;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The lambda holds the entry, not its key and value. */
public class EntryOfAMap {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Map<String, Long> limits = new HashMap<>();
        limits.put("a", 3L);
        for (Map.Entry<String, Long> limit : limits.entrySet()) {
            env.fromSequence(1, 4).filter(n -> n < limit.getValue()).print(); // want error nonserializable-capture
        }
        env.execute();
    }
}
