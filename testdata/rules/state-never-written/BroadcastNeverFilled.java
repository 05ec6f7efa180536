import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;

/** The broadcast side forgets to store what it gets. */
public class BroadcastNeverFilled {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").connect(env.fromElements("jam").broadcast(BANNED)).process(new Ban()).print();
        env.execute();
    }

    static final MapStateDescriptor<String, Boolean> BANNED = new MapStateDescriptor<>("banned", Types.STRING, Types.BOOLEAN);

    public static class Ban extends BroadcastProcessFunction<String, String, String> {
        @Override
        public void processElement(String word, ReadOnlyContext ctx, Collector<String> out) throws Exception {
            if (!ctx.getBroadcastState(BANNED).contains(word)) { // want warning state-never-written
                out.collect(word);
            }
        }

        @Override
        public void processBroadcastElement(String word, Context ctx, Collector<String> out) {
            System.out.println("banned " + word);
        }
    }
}
