// flink: >=1.19

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Flink reads config.yaml, with nested keys, from 1.19. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(60_000);
        env.fromElements(1, 2, 3).keyBy(n -> n % 2).reduce(Integer::sum).print();
        env.execute();
    }
}
