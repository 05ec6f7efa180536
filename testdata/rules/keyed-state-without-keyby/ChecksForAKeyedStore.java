import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The function works with and without a key. */
public class ChecksForAKeyedStore {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Either()).print();
        env.execute();
    }

    static class Either implements MapFunction<String, String>, CheckpointedFunction {
        @Override
        public void initializeState(FunctionInitializationContext context) {
            if (context.getKeyedStateStore() != null) {
                context.getKeyedStateStore().getState(new ValueStateDescriptor<>("last", String.class));
            }
        }

        @Override
        public void snapshotState(FunctionSnapshotContext context) {}

        @Override
        public String map(String word) {
            return word;
        }
    }
}
