import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Parallel sources, operators after a windowAll, and forward between equals. */
public class ValidParallelism {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(2);
        env.setMaxParallelism(2);
        env.fromSequence(1, 4).setParallelism(2).forward().map(n -> n + 1).print();
        env.fromElements(1, 2).setParallelism(1).forward().map(n -> n + 1).setParallelism(1)
                .countWindowAll(2).sum(0).setParallelism(1)
                .map(n -> n + 1).setParallelism(3).setMaxParallelism(8)
                .print();
        env.execute();
    }
}
