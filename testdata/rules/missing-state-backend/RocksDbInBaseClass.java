// flink: >=1.13 <2.0

import org.apache.flink.contrib.streaming.state.EmbeddedRocksDBStateBackend;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** RocksDB keeps working state on disk, but checkpoints still go to the JobManager. */
public class RocksDbInBaseClass {
    public static void main(String[] args) throws Exception {
        new Totals().launch();
    }
}

abstract class BaseJob {
    void launch() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setStateBackend(new EmbeddedRocksDBStateBackend());
        env.enableCheckpointing(60_000); // want warning missing-state-backend
        define(env);
        env.execute();
    }

    abstract void define(StreamExecutionEnvironment env);
}

class Totals extends BaseJob {
    @Override
    public void define(StreamExecutionEnvironment env) {
        env.fromElements(1, 2, 3).keyBy(n -> n % 2).reduce(Integer::sum).print();
    }
}
