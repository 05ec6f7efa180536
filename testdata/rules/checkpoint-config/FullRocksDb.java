// flink: >=1.13 <2.0

import org.apache.flink.contrib.streaming.state.EmbeddedRocksDBStateBackend;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** RocksDB is not incremental by default. */
public class FullRocksDb {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setStateBackend(new EmbeddedRocksDBStateBackend()); // want note checkpoint-config
        env.enableCheckpointing(60_000);
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
