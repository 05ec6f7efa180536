import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Checkpoints cannot both overlap and leave a pause. */
public class ConcurrentWithPause {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(60_000);
        env.getCheckpointConfig().setMinPauseBetweenCheckpoints(500);
        env.getCheckpointConfig().setMaxConcurrentCheckpoints(3); // want warning checkpoint-config `pause`
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
