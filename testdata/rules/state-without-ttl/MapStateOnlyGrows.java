// throws: the state holds every record

import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Each record leaves an entry behind. */
public class MapStateOnlyGrows {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 100).map(n -> "order-" + n).keyBy(id -> "shop").process(new Seen()).print();
        env.execute();
    }

    public static class Seen extends KeyedProcessFunction<String, String, String> {
        @Override
        public void processElement(String word, Context ctx, Collector<String> out) throws Exception {
            MapState<String, Long> seen = getRuntimeContext().getMapState(new MapStateDescriptor<>("seen", Types.STRING, Types.LONG)); // want warning state-without-ttl `"seen" is never cleared`
            seen.put(word, 1L);
            int entries = 0;
            for (String id : seen.keys()) {
                entries++;
            }
            if (entries == 100) {
                throw new IllegalStateException("the state holds every record");
            }
        }
    }
}
