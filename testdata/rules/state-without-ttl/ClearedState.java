import java.util.Iterator;
import java.util.Map;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Each state is cleared, in one way or another, or has two keys at most. */
public class ClearedState {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "tea", "jam").keyBy(word -> word).process(new ByTimer()).print();
        env.fromElements("tea", "tea", "jam").keyBy(word -> word).process(new ByNull()).print();
        env.fromElements("tea", "tea", "jam").keyBy(word -> word).process(new ByIterator()).print();
        env.fromElements("tea").keyBy(word -> word.isEmpty()).map(new TwoKeys()).print();
        env.execute();
    }

    public static class ByTimer extends KeyedProcessFunction<String, String, String> {
        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            ValueState<Long> last = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Types.LONG));
            last.update(1L);
            ctx.timerService().registerEventTimeTimer(1);
        }

        @Override
        public void onTimer(long time, OnTimerContext ctx, Collector<String> out) {
            ValueState<Long> last = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Types.LONG));
            last.clear();
        }
    }

    public static class ByNull extends KeyedProcessFunction<String, String, String> {
        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            ValueState<Long> last = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Types.LONG));
            last.update(word.startsWith("t") ? Long.valueOf(1) : null);
        }
    }

    public static class ByIterator extends KeyedProcessFunction<String, String, String> {
        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            MapState<String, Long> seen = getRuntimeContext().getMapState(new MapStateDescriptor<>("seen", Types.STRING, Types.LONG));
            seen.put(word, 1L);
            for (Iterator<Map.Entry<String, Long>> entries = seen.iterator(); entries.hasNext(); ) {
                if (entries.next().getValue() < 0) {
                    entries.remove();
                }
            }
        }
    }

    public static class TwoKeys extends RichMapFunction<String, String> {
        @Override
        public String map(String word) throws Exception {
            ValueState<Long> last = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Types.LONG));
            last.update(1L);
            return word;
        }
    }
}
