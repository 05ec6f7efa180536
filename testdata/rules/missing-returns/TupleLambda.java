import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A lambda's signature loses the arguments of Tuple2. */
public class TupleLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a", "b").map(word -> Tuple2.of(word, 1)).keyBy(pair -> pair.f0).sum(1).print(); // want error missing-returns
        env.execute();
    }
}
