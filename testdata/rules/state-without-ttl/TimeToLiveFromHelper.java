// flink: >=1.19

import java.time.Duration;
import org.apache.flink.api.common.state.StateTtlConfig;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** A helper gives the descriptor its time to live. */
public class TimeToLiveFromHelper {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "tea", "jam").keyBy(word -> word).process(new Last()).print();
        env.execute();
    }

    public static class Last extends KeyedProcessFunction<String, String, String> {
        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            getRuntimeContext().getState(expiring("last")).update(1L);
        }
    }

    static ValueStateDescriptor<Long> expiring(String name) {
        ValueStateDescriptor<Long> descriptor = new ValueStateDescriptor<>(name, Types.LONG);
        descriptor.enableTimeToLive(StateTtlConfig.newBuilder(Duration.ofDays(7)).build());
        return descriptor;
    }
}
