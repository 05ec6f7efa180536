// flink: >=1.19
// throws: equal keys do not meet

import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A record hashes the identity of an array. */
public class RecordWithArray {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Long> sums = env.fromElements(1L, 1L).keyBy(n -> new Key(new byte[] {1})).reduce(Long::sum).executeAndCollect(2); // want warning unstable-key
        expect(sums.contains(2L));
    }

    public record Key(byte[] id) {}

    static void expect(boolean holds) {
        if (!holds) {
            throw new IllegalStateException("equal keys did not meet");
        }
    }
}
