// cluster: own

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Two TaskManagers have two slots each. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(5); // want error insufficient-slots `needs 5 slots, but its cluster has 4`
        env.fromSequence(1, 100).rebalance().print();
        env.execute();
    }
}
