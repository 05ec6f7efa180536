import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** A method reference keeps its generic signature. */
public class MethodReferences {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.map(MethodReferences::pair).print();
        words.flatMap(MethodReferences::twice).print();
        words.keyBy(MethodReferences::pair).reduce(String::concat).print();
        words.keyBy(word -> Tuple2.of(word, 1), Types.TUPLE(Types.STRING, Types.INT)).reduce(String::concat).print();
        env.execute();
    }

    static Tuple2<String, Integer> pair(String word) {
        return Tuple2.of(word, word.length());
    }

    static void twice(String word, Collector<Tuple2<String, Integer>> out) {
        out.collect(pair(word));
        out.collect(pair(word));
    }
}
