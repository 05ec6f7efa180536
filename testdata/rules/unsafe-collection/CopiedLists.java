import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each list is copied, wrapped only on the way out, or left out of the record. */
public class CopiedLists {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> {
            Basket basket = new Basket();
            basket.setItems(List.of(line.split(",")));
            basket.offers = new ArrayList<>(Arrays.asList("two for one"));
            basket.notes = Stream.of(line).collect(Collectors.toList());
            basket.cache = List.of(line);
            return basket;
        }).rebalance().map(basket -> basket.offers.add("bag") && basket.notes.add("paid")).print();
        env.execute();
    }

    public static class Basket {
        public List<String> offers;
        public List<String> notes;
        public transient List<String> cache;
        private List<String> items = new ArrayList<>();

        public List<String> getItems() {
            return Collections.unmodifiableList(items);
        }

        public void setItems(List<String> items) {
            this.items = new ArrayList<>(items);
        }
    }
}
