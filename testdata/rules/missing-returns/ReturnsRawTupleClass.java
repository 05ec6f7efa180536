import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Tuple2.class says nothing of the fields. */
public class ReturnsRawTupleClass {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Class<Tuple2<String, Integer>> raw = (Class) Tuple2.class;
        env.fromElements("a").map(word -> Tuple2.of(word, 1)).returns(raw).print(); // want error missing-returns
        env.execute();
    }
}
