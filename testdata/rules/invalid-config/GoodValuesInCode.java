import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Good values, typed values, and keys of the job's own. */
public class GoodValuesInCode {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.setString("execution.checkpointing.interval", "10 s");
        conf.setString("execution.checkpointing.mode", "exactly_once");
        conf.set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.STREAMING);
        conf.setString("checkpoint.interval", "often");
        conf.setString("pipeline.names", "a,b");
        conf.setString("pipeline.name", conf.getString("pipeline.names", ""));
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(conf);
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
