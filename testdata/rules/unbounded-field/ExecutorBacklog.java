import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A fixed thread pool queues whatever it is given, unless the task waits for the result. */
public class ExecutorBacklog {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 10).map(new Forgets()).print();
        env.fromSequence(1, 10).map(new Waits()).print();
        env.execute();
    }

    public static class Forgets extends RichMapFunction<Long, Long> {
        private transient ExecutorService pool;

        @Override
        public void close() {
            if (pool != null) {
                pool.shutdown();
            }
        }

        @Override
        public Long map(Long n) throws Exception {
            if (pool == null) {
                pool = Executors.newFixedThreadPool(2);
            }
            pool.execute(() -> System.out.println(n)); // want warning unbounded-field `the executor .pool.`
            return n;
        }
    }

    public static class Waits extends RichMapFunction<Long, Long> {
        private transient ExecutorService pool;

        @Override
        public void close() {
            if (pool != null) {
                pool.shutdown();
            }
        }

        @Override
        public Long map(Long n) throws Exception {
            if (pool == null) {
                pool = Executors.newFixedThreadPool(2);
            }
            return pool.submit(() -> n).get();
        }
    }
}
