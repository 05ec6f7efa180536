// throws: the second key is in the key group of another subtask

import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The selector counts its own calls. */
public class RoundRobin {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 200).keyBy(new Next()).reduce(Long::sum).print(); // want warning unstable-key `a counter`
        env.execute();
    }

    public static class Next implements KeySelector<Long, Integer> {
        private int calls;

        @Override
        public Integer getKey(Long n) {
            return calls++ % 64;
        }
    }
}
