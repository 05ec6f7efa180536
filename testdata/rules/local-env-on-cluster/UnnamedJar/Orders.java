// not run: starts a cluster of its own

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The module's only job. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment(); // want warning local-env-on-cluster
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
