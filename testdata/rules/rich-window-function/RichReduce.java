import org.apache.flink.api.common.functions.ReduceFunction;
import org.apache.flink.api.common.functions.RichReduceFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A window's reduce function cannot be rich. */
public class RichReduce {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        ReduceFunction<Integer> add = new Add();
        env.fromElements(1, 2).keyBy(n -> n % 2).countWindow(1).reduce(add).print(); // want error rich-window-function
        env.execute();
    }

    static class Add extends RichReduceFunction<Integer> {
        @Override
        public Integer reduce(Integer a, Integer b) {
            return a + b;
        }
    }
}
