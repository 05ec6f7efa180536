import java.util.UUID;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** UUID is reported at the first field that has it. */
public class LibraryTypeOncePerModule {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item {
        public UUID id; // want warning kryo-fallback
        public UUID batch;
    }
}
