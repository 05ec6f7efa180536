import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.ResultFuture;
import org.apache.flink.streaming.api.functions.async.RichAsyncFunction;

/** An async function never has keyed state. */
public class StateInAsyncFunction {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        AsyncDataStream.orderedWait(env.fromElements("a").keyBy(word -> word), new Lookup(), 1, TimeUnit.MINUTES).print();
        env.execute();
    }

    static class Lookup extends RichAsyncFunction<String, String> {
        @Override
        public void asyncInvoke(String word, ResultFuture<String> result) throws Exception {
            ValueState<String> cache = getRuntimeContext().getState(new ValueStateDescriptor<>("cache", Types.STRING)); // want error keyed-state-without-keyby
            result.complete(List.of(word + cache.value()));
        }
    }
}
