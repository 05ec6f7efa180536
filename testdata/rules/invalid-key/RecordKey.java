// flink: >=1.19

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A record has a hashCode. */
public class RecordKey {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a", "b").keyBy(Shop::new).reduce(String::concat).print();
        env.execute();
    }

    public record Shop(String name) {}
}
