import java.io.Serializable;
import java.util.function.Supplier;
import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.metrics.Counter;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The context is asked for in a deferred lambda, in initializeState, and by a helper made there. */
public class DeferredToTheTask {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Tally()).print();
        env.execute();
    }

    interface Lazy<T> extends Supplier<T>, Serializable {}

    static class Tally extends RichMapFunction<String, String> implements CheckpointedFunction {
        private final Lazy<LongCounter> words = () -> getRuntimeContext().getLongCounter("words");
        private transient Meter meter;

        @Override
        public void initializeState(FunctionInitializationContext context) {
            getRuntimeContext().getLongCounter("starts").add(1);
            meter = new Meter();
        }

        @Override
        public void snapshotState(FunctionSnapshotContext context) {}

        @Override
        public String map(String word) {
            words.get().add(1);
            meter.calls.inc();
            return word;
        }

        class Meter {
            final Counter calls = getRuntimeContext().getMetricGroup().counter("calls");
        }
    }
}
