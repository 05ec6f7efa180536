// throws: the second stream is missing

import java.util.List;
import org.apache.flink.api.common.accumulators.ListAccumulator;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** union returns a new stream. */
public class UnionDropped {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.fromElements(1L);
        numbers.union(env.fromElements(2L)); // want warning discarded-stream `union`
        expect(results(numbers).contains(2L));
    }

    static void expect(boolean holds) {
        if (!holds) {
            throw new IllegalStateException("the second stream is missing");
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
