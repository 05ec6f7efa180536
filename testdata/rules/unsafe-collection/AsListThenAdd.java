import java.util.Arrays;
import java.util.List;
import lombok.AllArgsConstructor;
import lombok.NoArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The list is still fixed-size when a later operator adds to it. */
public class AsListThenAdd {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(AsListThenAdd::parse).rebalance().map(AsListThenAdd::addBag).print();
        env.execute();
    }

    static Basket parse(String line) {
        return new Basket(Arrays.asList(line.split(","))); // want [<2.0] error unsafe-collection // want [>=2.0] note unsafe-collection
    }

    static Basket addBag(Basket basket) {
        basket.items.add("bag");
        return basket;
    }

    @NoArgsConstructor
    @AllArgsConstructor
    public static class Basket {
        public List<String> items;
    }
}
