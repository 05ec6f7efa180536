import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An operator's parallelism is above the job's maximum. */
public class AboveMaximum {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setMaxParallelism(2);
        env.fromElements(1, 2).keyBy(n -> n).sum(0).setParallelism(3).print(); // want error invalid-parallelism
        env.execute();
    }
}
