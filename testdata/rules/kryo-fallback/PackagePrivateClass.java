import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A POJO is public. */
public class PackagePrivateClass {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }
}

class Item { // want warning kryo-fallback
    public String name;

    public Item() {}
}
