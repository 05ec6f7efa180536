import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** There is no state to restore. */
public class NoCheckpoints {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L, 2L).keyBy(n -> n).reduce(Long::sum).print();
        env.execute();
    }
}
