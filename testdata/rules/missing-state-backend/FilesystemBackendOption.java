// flink: <2.0

import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.state.CheckpointListener;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The backend named filesystem writes to the directory. */
public class FilesystemBackendOption {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.setString("state.backend", "filesystem");
        conf.set(CheckpointingOptions.CHECKPOINTS_DIRECTORY, "file://" + System.getProperty("java.io.tmpdir") + "/checkpoints");
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(conf);
        env.enableCheckpointing(200);
        env.fromSequence(1, 1000).setParallelism(1).map(new LargeState()).setParallelism(1).print();
        env.execute();
    }

    /** Holds 6 MiB of state, and slows the job until a checkpoint has completed. */
    static class LargeState implements MapFunction<Long, Long>, CheckpointedFunction, CheckpointListener {
        private boolean saved;

        @Override
        public void initializeState(FunctionInitializationContext context) throws Exception {
            context.getOperatorStateStore().getListState(new ListStateDescriptor<>("model", byte[].class)).add(new byte[6 << 20]);
        }

        @Override
        public void snapshotState(FunctionSnapshotContext context) {}

        @Override
        public void notifyCheckpointComplete(long id) {
            saved = true;
        }

        @Override
        public Long map(Long n) throws InterruptedException {
            Thread.sleep(saved ? 0 : 20);
            return n;
        }
    }
}
