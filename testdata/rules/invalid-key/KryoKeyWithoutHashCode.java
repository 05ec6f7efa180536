// flink: >=1.13

import lombok.AllArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Flink accepts this key, but its hash differs at each call, so records reach the wrong subtask. */
public class KryoKeyWithoutHashCode {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(2);
        env.fromSequence(1, 100).keyBy(n -> new Shop(n % 2)).sum(0).print(); // want error invalid-key
        env.execute();
    }

    @AllArgsConstructor
    static class Shop {
        final long id;
    }
}
