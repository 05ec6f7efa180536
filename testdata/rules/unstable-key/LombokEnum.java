import lombok.Data;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Lombok hashes every field, those of nested objects too. */
public class LombokEnum {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).keyBy(n -> new Key()).reduce(Long::sum).print(); // want warning unstable-key `enum`
        env.execute();
    }

    public enum Kind { TEA, CAKE }

    @Data
    public static class Key {
        private Item item = new Item();
    }

    @Data
    public static class Item {
        private Kind kind = Kind.TEA;
    }
}
