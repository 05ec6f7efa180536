import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The uid goes to the map, which keeps nothing. */
public class UidOnNextStep {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L, 2L).keyBy(n -> n).reduce(Long::sum).map(n -> n + 1).uid("sum").print(); // want warning missing-uid
        env.execute();
    }
}
