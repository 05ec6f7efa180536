// not run: starts a cluster of its own

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Otherwise it takes as many as the job needs. */
public class LocalUnsized {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment();
        env.setParallelism(64);
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
