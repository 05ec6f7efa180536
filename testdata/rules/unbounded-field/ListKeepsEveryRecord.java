// throws: the list holds every record

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Clearing the list in close() comes too late. */
public class ListKeepsEveryRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        env.fromSequence(1, 1000).map(new History()).filter(n -> n < 0).print();
        env.execute();
    }

    public static class History extends RichMapFunction<Long, Long> {
        private final List<Long> history = new ArrayList<>();

        @Override
        public void close() {
            history.clear();
        }

        @Override
        public Long map(Long n) throws Exception {
            history.add(n); // want warning unbounded-field `.history. grows`
            if (history.size() == 1000) {
                throw new IllegalStateException("the list holds every record");
            }
            return n;
        }
    }
}
