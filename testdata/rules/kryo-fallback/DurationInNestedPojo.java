import java.time.Duration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** One field of a POJO, two levels down, goes to Kryo. */
public class DurationInNestedPojo {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item {
        public Storage[] storage = {new Storage()};
    }

    public static class Storage {
        public Duration shelfLife = Duration.ofDays(3); // want warning kryo-fallback
    }
}
