import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A transient Integer set by the constructor is null when a helper unboxes it. */
public class UnboxedInHelper {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).map(new Scale(3)).print();
        env.execute();
    }

    static class Scale implements MapFunction<Integer, Integer> {
        private final transient Integer factor;

        Scale(int factor) {
            this.factor = factor;
        }

        @Override
        public Integer map(Integer n) {
            return scaled(n);
        }

        private int scaled(int n) {
            return n * factor; // want error uninitialized-transient
        }
    }
}
