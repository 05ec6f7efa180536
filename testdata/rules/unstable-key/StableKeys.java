import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import lombok.Data;
import lombok.EqualsAndHashCode;
import org.apache.flink.api.common.accumulators.ListAccumulator;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A salt that is in the record, a clock that is only logged, a seeded generator, and hashes of content. */
public class StableKeys {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> ones = env.fromElements(1L, 1L);
        ones.map(n -> "shop-" + ThreadLocalRandom.current().nextInt(64)).keyBy(salted -> salted).reduce((a, b) -> a).print();
        ones.keyBy(n -> {
            long start = System.nanoTime();
            String key = "shop-" + n;
            System.out.println(System.nanoTime() - start);
            return key;
        }).reduce(Long::sum).print();
        ones.keyBy(n -> new Random(n).nextInt(8)).reduce(Long::sum).print();
        ones.keyBy(n -> Objects.hash(n, "tea", Kind.TEA.name())).reduce(Long::sum).print();
        ones.keyBy(n -> new Generated()).reduce(Long::sum).print();
        expect(results(ones.keyBy(n -> new Key()).reduce(Long::sum)).contains(2L));
    }

    public enum Kind { TEA, CAKE }

    public static class Key {
        public Kind kind = Kind.TEA;
        public byte[] id = {1};
        public String[] tags = {"new"};

        @Override
        public int hashCode() {
            return Objects.hash(kind.name(), kind.ordinal(), Arrays.hashCode(id), Objects.hash((Object[]) tags));
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key && kind == ((Key) other).kind;
        }
    }

    @Data
    public static class Generated {
        private byte[] id = {1};
        @EqualsAndHashCode.Exclude private Kind kind = Kind.TEA;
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
