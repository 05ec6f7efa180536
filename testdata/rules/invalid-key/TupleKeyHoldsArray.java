import java.nio.charset.StandardCharsets;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A tuple key is checked field by field. */
public class TupleKeyHoldsArray {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").keyBy(TupleKeyHoldsArray::key).reduce(String::concat).print(); // want error invalid-key
        env.execute();
    }

    static Tuple2<String, byte[]> key(String word) {
        return Tuple2.of(word, word.getBytes(StandardCharsets.UTF_8));
    }
}
