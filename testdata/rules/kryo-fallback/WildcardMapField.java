import java.util.HashMap;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A map with a wildcard goes to Kryo on every release. */
public class WildcardMapField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item {
        public Map<String, ? extends Number> sizes = new HashMap<>(); // want warning kryo-fallback
    }
}
