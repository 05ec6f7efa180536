import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;

/** The function asks for a state that broadcast was not given. */
public class OtherName {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").connect(env.fromElements("jam").broadcast(descriptor("banned"))).process(new Ban()).print();
        env.execute();
    }

    static MapStateDescriptor<String, Boolean> descriptor(String name) {
        return new MapStateDescriptor<>(name, Types.STRING, Types.BOOLEAN);
    }

    static class Ban extends BroadcastProcessFunction<String, String, String> {
        @Override
        public void processElement(String item, ReadOnlyContext ctx, Collector<String> out) throws Exception {
            if (!ctx.getBroadcastState(descriptor("banned")).contains(item)) {
                out.collect(item);
            }
        }

        @Override
        public void processBroadcastElement(String item, Context ctx, Collector<String> out) throws Exception {
            ctx.getBroadcastState(descriptor("blocked")).put(item, true); // want error unregistered-broadcast-state
        }
    }
}
