// flink: >=1.19
// throws: equal keys do not meet

import java.util.List;
import org.apache.flink.api.common.accumulators.ListAccumulator;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A record hashes the identity of an array. */
public class RecordWithArray {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Long> sums = results(env.fromElements(1L, 1L).keyBy(n -> new Key(new byte[] {1})).reduce(Long::sum)); // want warning unstable-key
        expect(sums.contains(2L));
    }

    public record Key(byte[] id) {}

    static void expect(boolean holds) {
        if (!holds) {
            throw new IllegalStateException("equal keys did not meet");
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
