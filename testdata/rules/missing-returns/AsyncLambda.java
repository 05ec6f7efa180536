import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;

/** A lambda that emits through a ResultFuture has no result type. */
public class AsyncLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        AsyncFunction<String, Integer> length = (word, result) -> result.complete(List.of(word.length()));
        AsyncDataStream.unorderedWait(env.fromElements("a"), length, 1, TimeUnit.MINUTES).print(); // want error missing-returns
        env.execute();
    }
}
