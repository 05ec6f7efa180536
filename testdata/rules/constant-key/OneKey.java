// throws: one subtask gets every record

import java.util.List;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** One subtask gets every record. */
public class OneKey {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Integer> subtasks = env.fromSequence(1, 100).keyBy(n -> ALL).map(new Subtask()).executeAndCollect(100); // want note constant-key `"all" for every record`
        expect(subtasks.stream().distinct().count() > 1);
    }

    static final String ALL = "all";

    /** Emits the identity of its own copy, of which each subtask has one. */
    public static class Subtask extends RichMapFunction<Long, Integer> {
        @Override
        public Integer map(Long n) {
            return System.identityHashCode(this);
        }
    }

    static void expect(boolean holds) {
        if (!holds) {
            throw new IllegalStateException("one subtask got every record");
        }
    }
}
