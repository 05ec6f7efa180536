// throws: one subtask gets every record

import java.util.List;
import org.apache.flink.api.common.accumulators.ListAccumulator;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** One subtask gets every record. */
public class OneKey {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Long> subtasks = results(env.fromSequence(1, 100).keyBy(n -> ALL).map(new Subtask())); // want note constant-key `"all" for every record`
        expect(subtasks.stream().distinct().count() > 1);
    }

    static final String ALL = "all";

    /** Emits the identity of its own copy, of which each subtask has one. */
    public static class Subtask extends RichMapFunction<Long, Long> {
        @Override
        public Long map(Long n) {
            return (long) System.identityHashCode(this);
        }
    }

    static void expect(boolean holds) {
        if (!holds) {
            throw new IllegalStateException("one subtask got every record");
        }
    }

    /** Runs the job, and returns the records of a stream. */
    static List<Long> results(DataStream<Long> stream) throws Exception {
        stream.map(new RichMapFunction<Long, Long>() {
            @Override
            public Long map(Long n) {
                if (getRuntimeContext().getAccumulator("results") == null) {
                    getRuntimeContext().addAccumulator("results", new ListAccumulator<Long>());
                }
                getRuntimeContext().getAccumulator("results").add(n);
                return n;
            }
        });
        List<Long> results = stream.getExecutionEnvironment().execute().getAccumulatorResult("results");
        return results == null ? List.of() : results;
    }
}
