import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

/** The future goes to a callback, a helper or a thread, and a path that throws needs none. */
public class HandedOn {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        AsyncDataStream.unorderedWait(env.fromElements("1", "tea"), new ToCallback(), 60000, TimeUnit.MILLISECONDS).print();
        AsyncDataStream.unorderedWait(env.fromElements("1", "tea"), new ToHelper(), 60000, TimeUnit.MILLISECONDS).print();
        AsyncDataStream.unorderedWait(env.fromElements("1", "tea"), new ToThread(), 60000, TimeUnit.MILLISECONDS).print();
        env.execute();
    }

    public static class ToCallback implements AsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String id, ResultFuture<String> result) {
            if (id.isEmpty()) {
                throw new IllegalArgumentException("no id");
            }
            CompletableFuture.supplyAsync(() -> id).thenAccept(found -> result.complete(Collections.singleton(found)));
        }
    }

    public static class ToHelper implements AsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String id, ResultFuture<String> result) {
            try {
                answer(result, "#" + Long.parseLong(id));
            } catch (NumberFormatException e) {
                result.complete(Collections.emptyList());
            }
        }
    }

    public static class ToThread implements AsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String id, ResultFuture<String> result) {
            new Worker(result).start();
        }
    }

    static void answer(ResultFuture<String> result, String found) {
        result.complete(Collections.singleton(found));
    }

    static class Worker extends Thread {
        private final ResultFuture<String> result;

        Worker(ResultFuture<String> result) {
            this.result = result;
        }

        @Override
        public void run() {
            answer(result, "found");
        }
    }
}
