// not run: starts a cluster of its own

import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A local environment reads the bounds. */
public class LocalNetworkRange {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.setString("taskmanager.memory.network.min", "256m"); // want warning memory-config
        conf.setString("taskmanager.memory.network.max", "64m");
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment(conf);
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
