import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** A write counts wherever it is, also where the records in sight do not lead. */
public class WrittenSomewhere {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "tea", "jam").keyBy(word -> word).process(new InHelper()).print();
        env.fromElements("tea", "tea", "jam").keyBy(word -> word).process(new InTimer()).print();
        env.fromElements("tea", "tea", "jam").keyBy(word -> word).process(new ForOtherRecords()).print();
        env.execute();
    }

    public static class InHelper extends KeyedProcessFunction<String, String, String> {
        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            ValueState<Long> count = getRuntimeContext().getState(new ValueStateDescriptor<>("count", Types.LONG));
            out.collect(word + count.value());
            store(count, 1);
        }
    }

    public static class InTimer extends KeyedProcessFunction<String, String, String> {
        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            ValueState<Long> count = getRuntimeContext().getState(new ValueStateDescriptor<>("count", Types.LONG));
            out.collect(word + count.value());
            ctx.timerService().registerEventTimeTimer(1);
        }

        @Override
        public void onTimer(long time, OnTimerContext ctx, Collector<String> out) throws Exception {
            ValueState<Long> again = getRuntimeContext().getState(new ValueStateDescriptor<>("count", Types.LONG));
            again.update(time);
        }
    }

    public static class ForOtherRecords extends KeyedProcessFunction<String, String, String> {
        private final boolean remember = false;

        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            ValueState<Long> count = getRuntimeContext().getState(new ValueStateDescriptor<>("count", Types.LONG));
            out.collect(word + count.value());
            if (remember) {
                count.update(1L);
            }
        }
    }

    static void store(ValueState<Long> state, long value) throws Exception {
        state.update(value);
    }
}
