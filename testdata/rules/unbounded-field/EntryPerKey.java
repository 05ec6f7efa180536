import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A field, a static field and a captured variable each gain an entry per key. */
public class EntryPerKey {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> ids = env.fromElements("a", "b");
        Set<String> seen = new HashSet<>();
        ids.filter(id -> seen.add(id)).print(); // want warning unbounded-field `.seen. gains an entry`
        ids.map(id -> COUNTS.merge(id, 1L, Long::sum)).returns(Types.LONG).print(); // want warning unbounded-field
        env.fromSequence(1, 10).map(new Cache()).print();
        env.execute();
    }

    private static final Map<String, Long> COUNTS = new ConcurrentHashMap<>();

    public static class Cache implements MapFunction<Long, Long> {
        private transient Map<Long, Long> squares;

        @Override
        public Long map(Long n) throws Exception {
            if (squares == null) {
                squares = new HashMap<>();
            }
            if (!squares.containsKey(n)) {
                squares.put(n, n * n); // want warning unbounded-field
            }
            return squares.get(n);
        }
    }
}
