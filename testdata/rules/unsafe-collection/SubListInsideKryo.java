import java.util.ArrayList;
import java.util.List;
import lombok.AllArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Inside a class that goes to Kryo, a sublist throws on every release. */
public class SubListInsideKryo {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> new Basket(new ArrayList<>(List.of(line, "bag")).subList(0, 1))).rebalance().print(); // want error unsafe-collection
        env.execute();
    }

    @AllArgsConstructor
    static class Basket {
        final List<String> items;
    }
}
