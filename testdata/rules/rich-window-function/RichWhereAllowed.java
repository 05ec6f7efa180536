import org.apache.flink.api.common.functions.RichReduceFunction;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.util.Collector;

/** A keyed stream's reduce may be rich, and so may the window function after a plain reduce. */
public class RichWhereAllowed {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        KeyedStream<Integer, Integer> keyed = env.fromElements(1, 2).keyBy(n -> n % 2);
        keyed.reduce(new Add()).print();
        keyed.countWindow(1).reduce(Integer::sum, new ProcessWindowFunction<Integer, String, Integer, GlobalWindow>() {
            @Override
            public void process(Integer key, Context ctx, Iterable<Integer> totals, Collector<String> out) {
                out.collect(key + ": " + totals);
            }
        }).print();
        env.execute();
    }

    static class Add extends RichReduceFunction<Integer> {
        @Override
        public Integer reduce(Integer a, Integer b) {
            return a + b;
        }
    }
}
