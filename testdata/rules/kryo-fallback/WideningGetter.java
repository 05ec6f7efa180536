import lombok.Setter;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A getter that widens its field's type does not count. */
public class WideningGetter {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item { // want warning kryo-fallback
        @Setter private int count;

        public long getCount() {
            return count;
        }
    }
}
