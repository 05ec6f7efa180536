import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A stream that nothing consumes still needs its type. */
public class UnconsumedStream {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.print();
        words.map(word -> word.isEmpty() ? Optional.<String>empty() : Optional.of(word)); // want error missing-returns
        env.execute();
    }
}
