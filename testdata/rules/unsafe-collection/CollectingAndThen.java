import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The finisher wraps the list. */
public class CollectingAndThen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a")
            .map(word -> new Box(Stream.of(word).collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList)))) // want [<2.0] error unsafe-collection
            .print();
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
