// not run: starts a cluster of its own

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Hadoop brings one. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment();
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
