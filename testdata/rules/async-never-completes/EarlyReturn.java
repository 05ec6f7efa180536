// throws: the dropped record times out

import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

/** One kind of record is skipped without completing its future. */
public class EarlyReturn {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        AsyncDataStream.unorderedWait(env.fromElements("1", "tea"), new LookUp(), 500, TimeUnit.MILLISECONDS).print();
        env.execute();
    }

    public static class LookUp implements AsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String id, ResultFuture<String> result) { // want warning async-never-completes `can return without`
            if (id.length() > 1) {
                return;
            }
            CompletableFuture.supplyAsync(() -> id).thenAccept(found -> result.complete(Collections.singleton(found)));
        }
    }
}
