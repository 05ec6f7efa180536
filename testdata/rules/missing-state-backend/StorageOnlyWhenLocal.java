import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

// flink: >=1.13

/** The job sets its storage for a local run, and so knows that a cluster has its own. */
public class StorageOnlyWhenLocal {
    public static void main(String[] args) throws Exception {
        Configuration local = new Configuration();
        local.setString("state.checkpoints.dir", "file:///tmp/checkpoints");
        StreamExecutionEnvironment env = args.length > 0
            ? StreamExecutionEnvironment.createLocalEnvironmentWithWebUI(local)
            : StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(60_000);
        env.fromElements(Tuple2.of("a", 1)).keyBy(pair -> pair.f0).sum(1).print();
        env.execute();
    }
}
