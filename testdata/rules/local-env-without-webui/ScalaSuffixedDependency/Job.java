// flink: <1.15
// not run: starts a cluster of its own

import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Before 1.15 the artifact's name ends in a Scala version. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironmentWithWebUI(new Configuration());
        env.fromElements(1, 2).print();
        env.execute();
    }
}
