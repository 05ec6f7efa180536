// flink: <2.0

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.SourceFunction;

/** Nothing slows this source down. */
public class FastGenerator {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.addSource(new Orders()).rebalance().print();
        env.execute();
    }

    public static class Orders implements SourceFunction<Order> {
        @Override
        public void run(SourceContext<Order> ctx) throws Exception {
            for (int i = 0; i < 3; i++) {
                ctx.collect(new Order());
            }
        }

        @Override
        public void cancel() {}
    }

    static class Order { // want warning kryo-fallback
        public String id = "tea";
    }
}
