// not run: starts a cluster of its own

import java.util.UUID;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A UUID goes to Kryo. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment();
        env.fromElements(UUID.randomUUID()).print();
        env.execute();
    }
}
