import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** State of an older version of the job is read once, and kept under a new name. */
public class OperatorStateMigration {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").map(new Count()).print();
        env.execute();
    }

    public static class Count implements MapFunction<String, Long>, CheckpointedFunction {
        private transient ListState<Long> saved;
        private long count;

        @Override
        public Long map(String word) {
            return ++count;
        }

        @Override
        public void snapshotState(FunctionSnapshotContext context) throws Exception {
            saved.clear();
            saved.add(count);
        }

        @Override
        public void initializeState(FunctionInitializationContext context) throws Exception {
            saved = context.getOperatorStateStore().getListState(new ListStateDescriptor<>("count", Types.LONG));
            ListState<Integer> old = context.getOperatorStateStore().getListState(new ListStateDescriptor<>("old", Types.INT));
            for (int part : old.get()) {
                count += part;
            }
            old.clear();
        }
    }
}
