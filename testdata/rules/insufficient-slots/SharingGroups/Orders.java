// cluster: own

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each group takes slots of its own. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(3); // want error insufficient-slots `needs 6`
        env.fromSequence(1, 100).rebalance().map(n -> n + 1).slotSharingGroup("heavy").print();
        env.execute();
    }
}
