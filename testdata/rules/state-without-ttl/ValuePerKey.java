import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** One value stays for each key. */
public class ValuePerKey {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "tea", "jam").keyBy(word -> word).process(new Last()).print();
        env.execute();
    }

    public static class Last extends KeyedProcessFunction<String, String, String> {
        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            ValueState<Long> last = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Types.LONG)); // want warning state-without-ttl
            last.update(1L);
        }
    }
}
