import lombok.Getter;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** withName is no setter. */
public class WitherForSetter {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item { // want warning kryo-fallback
        @Getter private String name;

        public Item withName(String name) {
            this.name = name;
            return this;
        }
    }
}
