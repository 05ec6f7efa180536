// cluster: own

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Flink's client refuses a local environment. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment(); // want error local-env-on-cluster
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
