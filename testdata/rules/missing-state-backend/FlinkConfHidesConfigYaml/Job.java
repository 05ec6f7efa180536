// flink: >=1.20

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Where both files exist, 1.20 reads flink-conf.yaml and 2.x reads config.yaml. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(60_000); // want [<2.0] warning missing-state-backend
        env.fromElements(1, 2, 3).keyBy(n -> n % 2).reduce(Integer::sum).print();
        env.execute();
    }
}
