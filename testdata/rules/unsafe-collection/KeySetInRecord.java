import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A map's key set cannot be rebuilt by Kryo. */
public class KeySetInRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> {
            Map<String, Integer> counts = new HashMap<>();
            counts.put(line, 1);
            Basket basket = new Basket();
            basket.items = counts.keySet(); // want [<2.0] error unsafe-collection
            return basket;
        }).print();
        env.execute();
    }

    public static class Basket {
        public Set<String> items;
    }
}
