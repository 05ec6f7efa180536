// flink: <2.0

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.SourceFunction;

/** Ten records a second cost nothing in any serializer. */
public class SlowGenerator {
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
                Thread.sleep(100);
            }
        }

        @Override
        public void cancel() {}
    }

    static class Order { // want note kryo-fallback
        public String id = "tea";
    }
}
