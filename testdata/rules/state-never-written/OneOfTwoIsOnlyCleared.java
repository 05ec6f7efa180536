// flink: <2.0

import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Clearing is not writing, and a write to another state does not count, even where no record gets to it. */
public class OneOfTwoIsOnlyCleared {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "tea", "jam").keyBy(word -> word).process(new Gaps()).print();
        env.execute();
    }

    public static class Gaps extends KeyedProcessFunction<String, String, String> {
        private transient ValueState<Long> last;
        private transient ValueState<Long> gap;

        @Override
        public void open(Configuration parameters) {
            last = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Types.LONG));
            gap = getRuntimeContext().getState(new ValueStateDescriptor<>("gap", Types.LONG));
        }

        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            if (last.value() != null) { // want warning state-never-written `"last"`
                gap.update(1L);
            }
            out.collect(word + gap.value());
            last.clear();
        }
    }
}
