import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A tuple's fields are serialized as a POJO's are. */
public class UnmodifiableMapInTuple {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(UnmodifiableMapInTuple::counted).print();
        env.execute();
    }

    static Tuple2<String, Map<String, Integer>> counted(String line) {
        Map<String, Integer> counts = new HashMap<>();
        counts.put(line, 1);
        return Tuple2.of(line, Collections.unmodifiableMap(counts)); // want [<2.0] error unsafe-collection
    }
}
