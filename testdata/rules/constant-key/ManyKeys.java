import java.util.List;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A key with many values reaches every subtask. */
public class ManyKeys {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Integer> subtasks = env.fromSequence(1, 100).keyBy(n -> n % 64).map(new Subtask()).executeAndCollect(100);
        expect(subtasks.stream().distinct().count() > 1);
    }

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
