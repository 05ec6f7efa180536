// throws: equal keys do not meet

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.flink.api.common.accumulators.ListAccumulator;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Objects.hash takes the identity of an array. */
public class ArrayInHash {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Long> sums = results(env.fromElements(1L, 1L).keyBy(n -> new Key()).reduce(Long::sum)); // want warning unstable-key `identity of a byte\[\]`
        expect(sums.contains(2L));
    }

    public static class Key {
        public int shop;
        public byte[] id = {1};

        @Override
        public int hashCode() {
            return Objects.hash(shop, id);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key && Arrays.equals(id, ((Key) other).id);
        }
    }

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
