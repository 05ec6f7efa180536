// throws: the job hangs

import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

/** The record never leaves the queue, so the job never ends. */
public class TimeoutOnlyLogs {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        AsyncDataStream.unorderedWait(env.fromElements("tea"), new LookUp(), 100, TimeUnit.MILLISECONDS).print();
        var job = env.executeAsync();
        try {
            job.getJobExecutionResult().get(15, TimeUnit.SECONDS);
        } finally {
            job.cancel();
        }
    }

    public static class LookUp implements AsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String id, ResultFuture<String> result) {
            new CompletableFuture<String>().thenAccept(found -> result.complete(Collections.singleton(found)));
        }

        @Override
        public void timeout(String id, ResultFuture<String> result) { // want warning async-never-completes `timeout\(\) never completes`
            System.out.println("timed out: " + id);
        }
    }
}
