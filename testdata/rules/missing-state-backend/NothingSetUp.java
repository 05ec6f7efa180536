import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A stateful job with no checkpointing gets one note. */
public class NothingSetUp {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(); // want note missing-state-backend
        env.fromElements(1, 2, 3).keyBy(n -> n % 2).reduce(Integer::sum).print();
        env.fromElements(1, 2).keyBy(n -> n).countWindow(2).sum(0).print();
        env.execute();
    }
}
