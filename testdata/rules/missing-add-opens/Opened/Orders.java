// not run: starts a cluster of its own

import java.util.UUID;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The build opens the package. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment();
        env.fromElements(UUID.randomUUID()).print();
        env.execute();
    }
}
