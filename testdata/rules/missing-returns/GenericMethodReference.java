import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The result of a generic method is a tuple over a type variable. */
public class GenericMethodReference {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a", "b").map(GenericMethodReference::counted).print(); // want error missing-returns
        env.execute();
    }

    static <T> Tuple2<T, Integer> counted(T value) {
        return Tuple2.of(value, 1);
    }
}
