// cluster: own

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** It is local only on request. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = args.length > 0
                ? StreamExecutionEnvironment.createLocalEnvironment()
                : StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
