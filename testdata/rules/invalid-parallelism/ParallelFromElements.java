import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** fromElements is not a parallel source. */
public class ParallelFromElements {
    private static final int WORKERS = 2;

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).setParallelism(WORKERS).print(); // want error invalid-parallelism
        env.execute();
    }
}
