import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A field of an interface type goes to Kryo. */
public class InterfaceField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public interface Discount {} // want warning kryo-fallback

    public static class Item {
        public String name;
        public Discount discount;
    }
}
