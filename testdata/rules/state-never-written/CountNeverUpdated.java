// throws: the second record is counted as the first

import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** The new count goes to a variable only. */
public class CountNeverUpdated {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "tea").keyBy(word -> word).process(new Count()).print();
        env.execute();
    }

    public static class Count extends KeyedProcessFunction<String, String, String> {
        private long records;

        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            ValueState<Long> count = getRuntimeContext().getState(new ValueStateDescriptor<>("count", Types.LONG));
            Long before = count.value(); // want warning state-never-written `"count" is read, but never written`
            long now = before == null ? 1 : before + 1;
            if (now != ++records) {
                throw new IllegalStateException("counted " + now + " of " + records);
            }
        }
    }
}
