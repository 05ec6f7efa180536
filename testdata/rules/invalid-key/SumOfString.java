import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A String cannot be summed. */
public class SumOfString {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(Tuple2.of("tea", 1), Tuple2.of("tea", 2)).keyBy(pair -> pair.f1).sum(0).print(); // want error invalid-key
        env.execute();
    }
}
