import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lombok.AllArgsConstructor;
import lombok.NoArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The immutable list is gone, or only read, by the time the record leaves. */
public class ListReplacedBeforeEmit {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> {
            Basket basket = new Basket(List.of(line));
            basket.items = new ArrayList<>(basket.items);
            basket.items.removeAll(Arrays.asList("gum", "wine"));
            return basket;
        }).print();
        env.execute();
    }

    @NoArgsConstructor
    @AllArgsConstructor
    public static class Basket {
        public List<String> items;
    }
}
