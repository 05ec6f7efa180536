import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A map's values fit neither Kryo nor the list serializer. */
public class MapValuesInRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> {
            Map<Integer, String> slots = new TreeMap<>();
            slots.put(1, line);
            Basket basket = new Basket();
            basket.items = slots.values(); // want error unsafe-collection
            return basket;
        }).print();
        env.execute();
    }

    public static class Basket {
        public Collection<String> items;
    }
}
