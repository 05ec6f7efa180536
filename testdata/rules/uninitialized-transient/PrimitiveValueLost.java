import lombok.RequiredArgsConstructor;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A transient int set by the constructor is 0 in the task. */
public class PrimitiveValueLost {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).map(new Scale(3)).print();
        env.execute();
    }

    @RequiredArgsConstructor
    static class Scale implements MapFunction<Integer, Integer> {
        private final transient int factor;

        @Override
        public Integer map(Integer n) {
            return n * factor; // want warning uninitialized-transient
        }
    }
}
