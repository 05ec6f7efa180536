import java.time.LocalDateTime;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A key's type counts. */
public class LocalDateTimeKey {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2)
                .keyBy(hour -> LocalDateTime.of(2024, 1, 1, hour, 0)) // want warning kryo-fallback
                .reduce(Integer::sum)
                .print();
        env.execute();
    }
}
