import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each collection is trimmed, replaced, capped or short-lived, or has few keys. */
public class BoundedCollections {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 10).map(new Flushes()).print();
        env.fromSequence(1, 10).map(new Replaces()).print();
        env.fromSequence(1, 10).map(new Capped()).print();
        env.fromSequence(1, 10).map(new Evicts()).print();
        env.fromSequence(1, 10).map(new Expires()).print();
        env.fromSequence(1, 10).map(new FewKeys()).print();
        env.fromSequence(1, 10).map(new LoadsOnce()).print();
        env.fromSequence(1, 10).map(new Local()).print();
        env.execute();
    }

    public static class Flushes implements MapFunction<Long, Long> {
        private final List<Long> batch = new ArrayList<>();

        @Override
        public Long map(Long n) throws Exception {
            batch.add(n);
            if (batch.size() >= 100) {
                batch.clear();
            }
            return n;
        }
    }

    public static class Replaces implements MapFunction<Long, Long> {
        private List<Long> batch = new ArrayList<>();

        @Override
        public Long map(Long n) throws Exception {
            batch.add(n);
            if (n % 100 == 0) {
                batch = new ArrayList<>();
            }
            return n;
        }
    }

    public static class Capped implements MapFunction<Long, Long> {
        private final List<Long> sample = new ArrayList<>();

        @Override
        public Long map(Long n) throws Exception {
            if (sample.size() < 100) {
                sample.add(n);
            }
            return n;
        }
    }

    public static class Evicts implements MapFunction<Long, Long> {
        private final Map<Long, Long> recent = new Recent();

        @Override
        public Long map(Long n) throws Exception {
            recent.put(n, n);
            return n;
        }
    }

    static class Recent extends LinkedHashMap<Long, Long> {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Long, Long> eldest) {
            return size() > 100;
        }
    }

    public static class Expires implements MapFunction<Long, Long> {
        private final Map<Long, Long> times = new HashMap<>();

        @Override
        public Long map(Long n) throws Exception {
            times.put(n, n);
            times.values().removeIf(time -> time < n - 100);
            return n;
        }
    }

    public static class FewKeys implements MapFunction<Long, Long> {
        private final Map<String, Long> last = new HashMap<>();
        private final Map<Long, Long> buckets = new HashMap<>();
        private final Set<Boolean> signs = new HashSet<>();

        @Override
        public Long map(Long n) throws Exception {
            last.put("last", n);
            buckets.merge(n % 16, 1L, Long::sum);
            signs.add(n > 0);
            return n;
        }
    }

    public static class LoadsOnce implements MapFunction<Long, Long> {
        private final List<String> names = new ArrayList<>();
        private final Map<String, Integer> lengths = new HashMap<>();

        @Override
        public Long map(Long n) throws Exception {
            if (names.isEmpty()) {
                for (String name : System.getProperties().stringPropertyNames()) {
                    names.add(name);
                    lengths.put(name, name.length());
                }
            }
            return n;
        }
    }

    public static class Local implements MapFunction<Long, Long> {
        @Override
        public Long map(Long n) throws Exception {
            List<Long> parts = new ArrayList<>();
            parts.add(n);
            return parts.get(0);
        }
    }
}
