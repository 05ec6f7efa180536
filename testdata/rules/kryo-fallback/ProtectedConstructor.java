import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A POJO has a public no-arg constructor. */
public class ProtectedConstructor {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item { // want warning kryo-fallback
        public String name;

        protected Item() {}
    }
}
