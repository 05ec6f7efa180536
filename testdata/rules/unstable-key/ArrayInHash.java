// throws: equal keys do not meet

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Objects.hash takes the identity of an array. */
public class ArrayInHash {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Long> sums = env.fromElements(1L, 1L).keyBy(n -> new Key()).reduce(Long::sum).executeAndCollect(2); // want warning unstable-key `identity of a byte\[\]`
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
}
