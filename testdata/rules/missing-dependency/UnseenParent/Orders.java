// not run: starts a cluster of its own

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The parent may supply it. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment();
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
