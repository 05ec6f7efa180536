import java.util.Collections;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An empty list that cannot grow arrives as it left on 1.x. */
public class EmptyListDefaultThenAdd {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> new Basket()).map(basket -> basket.items.add("bag")).print();
        env.execute();
    }

    public static class Basket {
        public List<String> items = Collections.emptyList(); // want [<2.0] error unsafe-collection
    }
}
