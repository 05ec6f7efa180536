import lombok.RequiredArgsConstructor;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.functions.windowing.ProcessAllWindowFunction;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.util.Collector;

/** The clock needs no key, windowAll has one of its own, and the flag keeps the state unused. */
public class NoKeyNeeded {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.process(new Stamp(false)).print();
        words.keyBy(word -> word).process(new Stamp(true)).print();
        words.countWindowAll(1).process(new ProcessAllWindowFunction<String, String, GlobalWindow>() {
            @Override
            public void process(Context ctx, Iterable<String> all, Collector<String> out) throws Exception {
                getRuntimeContext().getState(new ValueStateDescriptor<>("last", Types.STRING)).update(all.iterator().next());
            }
        }).print();
        env.execute();
    }

    @RequiredArgsConstructor
    static class Stamp extends ProcessFunction<String, Long> {
        private final boolean remember;

        @Override
        public void processElement(String word, Context ctx, Collector<Long> out) throws Exception {
            long now = ctx.timerService().currentProcessingTime();
            if (remember) {
                getRuntimeContext().getState(new ValueStateDescriptor<>("last", Types.LONG)).update(now);
            }
            out.collect(now);
        }
    }
}
