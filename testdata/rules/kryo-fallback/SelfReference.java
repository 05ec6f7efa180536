import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A field of its own class goes to Kryo. */
public class SelfReference {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item {
        public String name;
        public Item parent; // want warning kryo-fallback
    }
}
