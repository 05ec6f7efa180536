import lombok.Value;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A value class has no setters and no no-arg constructor. */
public class LombokValue {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").map(Item::new).print();
        env.execute();
    }

    @Value
    public static class Item { // want warning kryo-fallback
        String name;
    }
}
