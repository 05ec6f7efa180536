import java.util.HashSet;
import java.util.Set;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;

/** Broadcast input is small. */
public class RulesFromBroadcast {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 10).connect(env.fromSequence(1, 2).broadcast(new MapStateDescriptor<>("rules", Types.LONG, Types.LONG))).process(new Match()).print();
        env.execute();
    }

    public static class Match extends BroadcastProcessFunction<Long, Long, Long> {
        private final Set<Long> rules = new HashSet<>();

        @Override
        public void processElement(Long n, ReadOnlyContext ctx, Collector<Long> out) {
            if (rules.contains(n)) {
                out.collect(n);
            }
        }

        @Override
        public void processBroadcastElement(Long rule, Context ctx, Collector<Long> out) {
            rules.add(rule);
        }
    }
}
