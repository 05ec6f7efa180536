import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The hollow object that Kryo makes of an empty list throws at its first use. */
public class EmptyAndThenRead {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(word -> new Box(List.of())).map(box -> box.items.size()).print(); // want [<2.0] error unsafe-collection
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
