import java.util.Collection;
import java.util.HashSet;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Flink 2.x casts a Collection field to List. */
public class SetInCollectionField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> {
            Basket basket = new Basket();
            basket.items = new HashSet<>(); // want [>=2.0] error unsafe-collection
            basket.items.add(line);
            return basket;
        }).print();
        env.execute();
    }

    public static class Basket {
        public Collection<String> items;
    }
}
