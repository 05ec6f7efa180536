import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** keyBy asks for its key's type at once. */
public class TupleKeyLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a", "b").keyBy(word -> Tuple2.of(word, word.length())).reduce(String::concat).print(); // want error missing-returns
        env.execute();
    }
}
