// cluster: own

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Operators share slots. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(4);
        env.fromSequence(1, 100).rebalance().print();
        env.execute();
    }
}
