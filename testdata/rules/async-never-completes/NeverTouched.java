// throws: the dropped record times out

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

/** The callback forgets the future. */
public class NeverTouched {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        AsyncDataStream.unorderedWait(env.fromElements("1", "tea"), new LookUp(), 500, TimeUnit.MILLISECONDS).print();
        env.execute();
    }

    public static class LookUp implements AsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String id, ResultFuture<String> result) { // want warning async-never-completes `never completes`
            CompletableFuture.supplyAsync(() -> id).thenAccept(System.out::println);
        }
    }
}
