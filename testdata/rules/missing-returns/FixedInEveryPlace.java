import java.sql.*;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.CoMapFunction;
import org.apache.flink.util.OutputTag;

/** Each fix must compile where the call stands, although java.sql has taken the name Types. */
public class FixedInEveryPlace {
    private final OutputTag<Tuple2<String, Long>> late = new OutputTag<>("late"); // want error missing-returns

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        System.out.println(Types.VARCHAR);

        words
                .map(word -> Tuple2.of(word, listOf(Tuple2.of(1, word)))) // want error missing-returns
                .print();
        words.map(word -> index(word)).print(); // want error missing-returns
        DataStream<Tuple2<String, Number>> wider = words.map(word -> Tuple2.of(word, 1)); // want error missing-returns
        wider.print();
        DataStream<List<String>> lists = words.map(word -> new ArrayList<>()); // want error missing-returns
        show(lists, words.map(word -> word.isEmpty() ? null : Tuple2.of(word, 1L))); // want error missing-returns
        words.flatMap((word, out) -> out.collect(word.length())).name("lengths").print(); // want error missing-returns
        words.map(word -> Tuple2.of(new Hidden(), new int[] {1})).print(); // want error missing-returns

        class Local {}
        words.map(word -> Tuple2.of(word, new Local())).map(pair -> pair.f0).print(); // want error missing-returns

        DataStream<String> found = AsyncDataStream.unorderedWait(
                words, (word, result) -> result.complete(Collections.singleton(word)), 9, TimeUnit.SECONDS); // want error missing-returns
        words.connect(found)
                .keyBy(
                        word -> Tuple2.of(word, 1), // want error missing-returns
                        word -> Tuple2.of(word, 1)) // want error missing-returns
                .map(new Merge())
                .print();
        words.keyBy(word -> word).countWindow(1).aggregate(new Last<String, Long>()).print(); // want error missing-returns
        System.out.println(new FixedInEveryPlace().late);
        env.execute();
    }

    static <T> List<T> listOf(T item) {
        List<T> list = new ArrayList<>();
        list.add(item);
        return list;
    }

    static Map<String, List<Long>> index(String word) {
        Map<String, List<Long>> index = new HashMap<>();
        index.put(word, listOf(1L));
        return index;
    }

    static void show(DataStream<List<String>> lists, DataStream<Tuple2<String, Long>> pairs) {
        lists.print();
        pairs.print();
    }

    private static class Hidden {}

    static class Merge implements CoMapFunction<String, String, String> {
        public String map1(String word) { return word; }

        public String map2(String word) { return word; }
    }

    static class Last<T, N> implements AggregateFunction<T, Tuple2<T, N>, T> {
        @SuppressWarnings("unchecked")
        public Tuple2<T, N> createAccumulator() { return (Tuple2<T, N>) Tuple2.of("", 0L); }

        public Tuple2<T, N> add(T value, Tuple2<T, N> last) { return Tuple2.of(value, last.f1); }

        public T getResult(Tuple2<T, N> last) { return last.f0; }

        public Tuple2<T, N> merge(Tuple2<T, N> a, Tuple2<T, N> b) { return b; }
    }
}
