import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** One at a time goes with both a pause and unaligned checkpoints. */
public class OneUnaligned {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(500);
        env.getCheckpointConfig().enableUnalignedCheckpoints();
        env.getCheckpointConfig().setMaxConcurrentCheckpoints(1);
        env.getCheckpointConfig().setMinPauseBetweenCheckpoints(500);
        env.getCheckpointConfig().setCheckpointTimeout(60_000);
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
