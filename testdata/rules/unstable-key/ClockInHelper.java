// throws: the second key is in the key group of another subtask

import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The clock reaches the key through a helper and two locals. */
public class ClockInHelper {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 200).keyBy(new ByTick()).reduce(Long::sum).print();
        env.execute();
    }

    public static class ByTick implements KeySelector<Long, String> {
        @Override
        public String getKey(Long n) {
            StringBuilder key = new StringBuilder("tick-");
            key.append(tick());
            return key.toString();
        }

        private long tick() {
            long now = System.nanoTime(); // want warning unstable-key `the clock`
            return now / 10;
        }
    }
}
