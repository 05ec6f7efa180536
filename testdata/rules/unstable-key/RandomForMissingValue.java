// throws: the second key is in the key group of another subtask

import java.util.UUID;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Only the records with no id get a random key. */
public class RandomForMissingValue {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 200).map(n -> n % 2 == 0 ? "" : "tea")
                .keyBy(id -> id.isEmpty() ? UUID.randomUUID().toString() : id) // want warning unstable-key
                .reduce((a, b) -> a)
                .print();
        env.execute();
    }
}
