// not run: starts a cluster of its own

import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A local environment that is given a number of slots keeps to it. */
public class Local {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.setString("taskmanager.numberOfTaskSlots", "2");
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment(conf);
        env.fromSequence(1, 4).print().setParallelism(3); // want warning insufficient-slots
        env.execute();
    }
}
