// throws: the job hangs

import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

/** The first record never leaves the queue, so the second never enters it. A watchdog ends the job. */
public class TimeoutOnlyCounts {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        AsyncDataStream.unorderedWait(env.fromElements("tea", "cake"), new LookUp(), 100, TimeUnit.MILLISECONDS, 1).print();
        env.fromElements(1L).map(n -> {
            if (!TIMEOUTS.await(10, TimeUnit.SECONDS)) {
                throw new IllegalStateException("the job hangs, with " + TIMEOUTS.getCount() + " of 2 records still to come");
            }
            return n;
        });
        env.execute();
    }

    static final CountDownLatch TIMEOUTS = new CountDownLatch(2);

    public static class LookUp implements AsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String id, ResultFuture<String> result) {
            new CompletableFuture<String>().thenAccept(found -> result.complete(Collections.singleton(found)));
        }

        @Override
        public void timeout(String id, ResultFuture<String> result) { // want warning async-never-completes `timeout\(\) never completes`
            TIMEOUTS.countDown();
        }
    }
}
