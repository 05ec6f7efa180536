import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A double-brace map is harmless when it is made in a static method, copied, or cleaned. */
public class DoubleBraceMapOutOfReach {
    public static void main(String[] args) throws Exception {
        new DoubleBraceMapOutOfReach().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Map<String, Integer> prices = new HashMap<String, Integer>() {{
            put("tea", 3);
        }};
        Map<String, Integer> copy = new HashMap<>(prices);
        Map<String, Integer> stock = stock();
        env.fromElements("tea").map(item -> copy.get(item) * stock.get(item)).print();
        env.fromElements("tea").map(new MapFunction<String, Integer>() {
            @Override
            public Integer map(String item) {
                return prices.get(item);
            }
        }).print();
        env.execute();
    }

    static Map<String, Integer> stock() {
        return new HashMap<String, Integer>() {{
            put("tea", 7);
        }};
    }
}
