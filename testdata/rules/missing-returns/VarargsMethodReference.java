import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The compiler turns a reference that needs varargs into a lambda. */
public class VarargsMethodReference {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a", "b").map(VarargsMethodReference::counted).print(); // want error missing-returns
        env.execute();
    }

    static Tuple2<String, Integer> counted(String... words) {
        return Tuple2.of(words[0], words.length);
    }
}
