import java.util.stream.Stream;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Plain classes, arrays and Tuple subclasses pass; filter and reduce keep their input's type. */
public class LambdasThatNeedNoHint {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Tuple2<String, Integer>> pairs = env.fromElements(Tuple2.of("a", 1), Tuple2.of("a", 2));
        pairs.filter(pair -> pair.f1 > 0).keyBy(pair -> pair.f0).reduce((a, b) -> Tuple2.of(a.f0, a.f1 + b.f1)).print();
        pairs.map(pair -> new int[] {pair.f1}).map(counts -> counts[0]).print();
        pairs.map(pair -> new Count()).map(count -> Tuple2.of(count.f0, 1).toString()).print();
        Stream.of("a").map(word -> Tuple2.of(word, 1)).forEach(System.out::println);
        env.execute();
    }

    public static class Count extends Tuple2<String, Integer> {
        public Count() {
            super("a", 1);
        }
    }
}
