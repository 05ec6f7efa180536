import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** A KeyedProcessFunction does not take its output's variable from its input. */
public class GenericKeyedFunction {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a", "b").keyBy(word -> word.length()).process(new KeyedPass<Integer, String>()).print(); // want error missing-returns
        env.execute();
    }

    static class KeyedPass<K, T> extends KeyedProcessFunction<K, T, T> {
        @Override
        public void processElement(T value, Context ctx, Collector<T> out) {
            out.collect(value);
        }
    }
}
