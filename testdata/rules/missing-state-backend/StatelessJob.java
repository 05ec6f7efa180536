import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A job that keeps no state needs no storage. */
public class StatelessJob {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2, 3).map(n -> n * 2).keyBy(n -> n % 2).filter(n -> n > 2).print();
        env.execute();
    }
}
