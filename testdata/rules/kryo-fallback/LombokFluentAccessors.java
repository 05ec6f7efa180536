import lombok.Data;
import lombok.experimental.Accessors;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** name(value) is no setter. */
public class LombokFluentAccessors {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    @Data
    @Accessors(fluent = true)
    public static class Item { // want warning kryo-fallback
        private String name;
    }
}
