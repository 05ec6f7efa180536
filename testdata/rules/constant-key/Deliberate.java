import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The second of two stages, parallelism 1, and a default that is only part of the key. */
public class Deliberate {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.fromSequence(1, 100);
        numbers.keyBy(n -> n % 16).countWindow(2).reduce(Long::sum).keyBy(n -> "all").reduce(Long::sum).print();
        numbers.keyBy(n -> "all").reduce(Long::sum).setParallelism(1).print();
        numbers.keyBy(n -> Optional.ofNullable(System.getenv("REGION")).orElse("eu") + n).reduce(Long::sum).print();
        numbers.keyBy(n -> n < 10 ? "small" : n < 50 ? "medium" : "large").reduce(Long::sum).print();
        numbers.keyBy(n -> {
            String key = "";
            for (char digit : n.toString().toCharArray()) {
                key += digit;
            }
            return key;
        }).reduce(Long::sum).print();
        env.execute();
    }
}
