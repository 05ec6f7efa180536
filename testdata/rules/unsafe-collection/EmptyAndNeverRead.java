import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Kryo throws only when it adds an element, so an empty list arrives, as a hollow object. */
public class EmptyAndNeverRead {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(word -> new Box(List.of())).map(box -> 1).print(); // want [<2.0] warning unsafe-collection
        env.execute();
    }

    public static class Box {
        public List<String> items;

        public Box() {}

        Box(List<String> items) {
            this.items = items;
        }
    }
}
