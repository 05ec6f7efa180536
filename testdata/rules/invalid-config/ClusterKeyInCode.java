import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** No TaskManager of a cluster sees what the code sets. */
public class ClusterKeyInCode {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.setString("taskmanager.memory.process.size", "1.5g"); // want warning invalid-config
        conf.setString("execution.checkpoint.interval", "10 s"); // want warning invalid-config `checkpointing.interval`
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(conf);
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
