// throws: only one request is ever in flight

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

/** The capacity is 100, and the requests still go one by one. */
public class GetInAsyncInvoke {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        AsyncDataStream.unorderedWait(env.fromSequence(1, 10), new Lookup(), 1, TimeUnit.MINUTES, 100).print();
        env.execute();
    }

    private static final AtomicInteger OPEN = new AtomicInteger();
    private static final AtomicInteger PEAK = new AtomicInteger();

    static CompletableFuture<Long> request(long n) {
        PEAK.accumulateAndGet(OPEN.incrementAndGet(), Math::max);
        return CompletableFuture.supplyAsync(() -> {
            OPEN.decrementAndGet();
            return n;
        }, CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS));
    }

    public static class Lookup implements AsyncFunction<Long, Long> {
        @Override
        public void asyncInvoke(Long n, ResultFuture<Long> result) throws Exception {
            result.complete(List.of(request(n).get())); // want warning blocking-call `waits for a future inside asyncInvoke`
            if (n == 10 && PEAK.get() == 1) {
                throw new IllegalStateException("never more than one request in flight");
            }
        }
    }
}
