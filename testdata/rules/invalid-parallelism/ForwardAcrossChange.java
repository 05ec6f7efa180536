import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** forward needs the same parallelism on both sides. */
public class ForwardAcrossChange {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(2);
        env.fromElements(1, 2).forward().map(n -> n + 1).print(); // want error invalid-parallelism
        env.execute();
    }
}
