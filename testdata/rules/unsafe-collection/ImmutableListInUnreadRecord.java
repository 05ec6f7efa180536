import java.util.List;
import lombok.AllArgsConstructor;
import lombok.NoArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A record that nothing consumes is neither copied nor serialized. */
public class ImmutableListInUnreadRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> new Basket(List.of(line)));
        env.execute();
    }

    @NoArgsConstructor
    @AllArgsConstructor
    public static class Basket {
        public List<String> items;
    }
}
