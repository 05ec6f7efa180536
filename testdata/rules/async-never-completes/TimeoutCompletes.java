import java.util.Collections;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

/** A timeout that completes the future, or that cancels the request whose callback does. */
public class TimeoutCompletes {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        AsyncDataStream.unorderedWait(env.fromElements("1", "tea"), new Skips(), 100, TimeUnit.MILLISECONDS).print();
        AsyncDataStream.unorderedWait(env.fromElements("1", "tea"), new Cancels(), 100, TimeUnit.MILLISECONDS).print();
        env.execute();
    }

    public static class Skips implements AsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String id, ResultFuture<String> result) {
            new CompletableFuture<String>().thenAccept(found -> result.complete(Collections.singleton(found)));
        }

        @Override
        public void timeout(String id, ResultFuture<String> result) {
            result.complete(Collections.emptyList());
        }
    }

    static final Map<String, CompletableFuture<String>> PENDING = new ConcurrentHashMap<>();

    public static class Cancels implements AsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String id, ResultFuture<String> result) {
            CompletableFuture<String> request = new CompletableFuture<>();
            PENDING.put(id, request);
            request.whenComplete((found, failure) -> result.complete(Collections.emptyList()));
        }

        @Override
        public void timeout(String id, ResultFuture<String> result) {
            PENDING.get(id).cancel(true);
        }
    }
}
