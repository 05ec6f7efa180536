// flink: <2.0

import org.apache.flink.runtime.state.filesystem.FsStateBackend;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** FsStateBackend is both a backend and a storage. */
public class FsBackend {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(200);
        env.setStateBackend(new FsStateBackend("file://" + System.getProperty("java.io.tmpdir") + "/checkpoints"));
        env.fromElements(1, 2, 3).keyBy(n -> n % 2).reduce(Integer::sum).print();
        env.execute();
    }
}
