import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A class with no fields of its own is no POJO. */
public class OnlyStaticAndTransientFields {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item { // want warning kryo-fallback
        public static int made;
        public transient String name;
    }
}
