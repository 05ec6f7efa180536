import java.util.List;
import lombok.AllArgsConstructor;
import lombok.NoArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Kryo on 1.x rebuilds a list by adding to it. */
public class ListOfThroughLocal {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> {
            List<String> items = List.of(line.split(",")); // want [<2.0] error unsafe-collection
            return new Basket(items);
        }).print();
        env.execute();
    }

    @NoArgsConstructor
    @AllArgsConstructor
    public static class Basket {
        public List<String> items;
    }
}
