// throws: the second key is in the key group of another subtask

import java.util.concurrent.ThreadLocalRandom;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The selector draws another salt each time that Flink calls it. */
public class RandomSalt {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 200)
                .keyBy(n -> "shop-" + ThreadLocalRandom.current().nextInt(64)) // want warning unstable-key `random value`
                .reduce(Long::sum)
                .print();
        env.execute();
    }
}
