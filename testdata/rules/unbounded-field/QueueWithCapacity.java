import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A full queue holds the task up. */
public class QueueWithCapacity {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 400).map(new Hand()).filter(n -> n < 0).print();
        env.execute();
    }

    public static class Hand implements MapFunction<Long, Long> {
        private static final BlockingQueue<Long> QUEUE = new LinkedBlockingQueue<>(10);

        static {
            Thread reader = new Thread(() -> {
                try {
                    while (QUEUE.poll(5, TimeUnit.SECONDS) != null) {
                        Thread.sleep(5);
                    }
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            });
            reader.setDaemon(true);
            reader.start();
        }

        @Override
        public Long map(Long n) throws Exception {
            QUEUE.put(n);
            if (QUEUE.toArray().length > 100) {
                throw new IllegalStateException("the reader has fallen behind");
            }
            return n;
        }
    }
}
