import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The job's own parallelism is above its maximum. */
public class JobAboveMaximum {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setMaxParallelism(2);
        env.setParallelism(3); // want error invalid-parallelism
        env.fromSequence(1, 4).map(n -> n + 1).print();
        env.execute();
    }
}
