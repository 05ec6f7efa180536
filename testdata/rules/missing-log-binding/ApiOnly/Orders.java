// not run: starts a cluster of its own

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Log4j itself is no binding for SLF4J. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment();
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
