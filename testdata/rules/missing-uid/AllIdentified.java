import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Stateless steps need none, and a helper or a hash may give one. */
public class AllIdentified {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(60_000);
        DataStream<Long> numbers = env.fromElements(1L, 2L).map(n -> n + 1).keyBy(n -> n).filter(n -> n > 0);
        named(numbers.keyBy(n -> n).map(new Previous()), "previous").print();
        numbers.keyBy(n -> n).reduce(Long::sum).setUidHash("0123456789abcdef0123456789abcdef").print();
        env.execute();
    }

    static <T> DataStream<T> named(SingleOutputStreamOperator<T> step, String name) {
        return step.name(name).uid(name);
    }

    public static class Previous extends RichMapFunction<Long, Long> {
        @Override
        public Long map(Long n) throws Exception {
            ValueState<Long> last = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Long.class));
            Long before = last.value();
            last.update(n);
            return before == null ? n : before;
        }
    }
}
