import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The interval is in milliseconds, and at least 10. */
public class IntervalBelowMinimum {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(5); // want error checkpoint-config `below the 10 ms`
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
