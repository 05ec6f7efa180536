import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each result is dropped, or kept and never read. */
public class NeverRead {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.fromElements(1L, 2L);
        numbers.keyBy(n -> n); // want warning discarded-stream `keyBy`
        KeyedStream<Long, Long> keyed = numbers.keyBy(n -> n % 2); // want warning discarded-stream
        numbers.filter(n -> n > 1); // want warning discarded-stream
        numbers.rebalance(); // want warning discarded-stream
        numbers.print();
        env.execute();
    }
}
