import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** So is the timeout. */
public class TimeoutBelowMinimum {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(60_000);
        env.getCheckpointConfig().setCheckpointTimeout(5); // want error checkpoint-config
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
