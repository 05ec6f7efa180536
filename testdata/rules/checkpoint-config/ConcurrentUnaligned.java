import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Unaligned checkpoints run one at a time. */
public class ConcurrentUnaligned {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(60_000);
        env.getCheckpointConfig().enableUnalignedCheckpoints();
        env.getCheckpointConfig().setMaxConcurrentCheckpoints(2); // want error checkpoint-config `unaligned`
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
