import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Only 1.x reads flink-conf.yaml. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(60_000); // want [>=2.0] warning missing-state-backend
        env.fromElements(1, 2, 3).keyBy(n -> n % 2).reduce(Integer::sum).print();
        env.execute();
    }
}
