import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Row;

/** None of these types can be written here, would be the same once it was, or would be heeded by a join. */
public class NoFixInDoubt {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.map(word -> Tuple2.of(word, null)).print(); // want error missing-returns
        words.map(word -> word.isEmpty() ? Tuple2.of(word, 1) : Tuple2.of(word, 1L)).print(); // want error missing-returns
        words.flatMap((word, out) -> out.collect(Vault.secret())).print(); // want error missing-returns
        words.flatMap((word, out) -> out.collect(word)).map(any -> (Integer) any).print(); // want error missing-returns
        words.map(word -> Tuple2.of(word, Row.of(word))).print(); // want error missing-returns
        words.join(words).where(word -> Tuple2.of(word, 1)); // want error missing-returns
        counted(words).print();
        env.execute();
    }

    static <T> DataStream<Tuple2<T, Integer>> counted(DataStream<T> items) {
        return items.map(item -> Tuple2.of(item, 1)); // want error missing-returns
    }
}
