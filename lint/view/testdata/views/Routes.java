import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.Partitioner;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Each way in which records get from one operator to the next. */
public class Routes {
    static final OutputTag<String> ODD = new OutputTag<String>("odd") {};
    static final MapStateDescriptor<String, Long> RULES = new MapStateDescriptor<>("rules", Types.STRING, Types.LONG);

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> early = env.fromSequence(1, 4).name("made before the default changes");
        env.setParallelism(3);
        DataStream<Long> few = env.fromElements(5L, 6L).assignTimestampsAndWatermarks(WatermarkStrategy.noWatermarks());
        SingleOutputStreamOperator<Long> even = early.union(few.rescale()).process(new Split()).uid("split");
        even.shuffle().keyBy(n -> n % 3).reduce(Long::sum).setParallelism(2).global().print();
        even.partitionCustom((Partitioner<Long>) (key, tasks) -> 0, n -> n).filter(n -> n > 2).print();
        even.union(even).map(n -> n + 1).setParallelism(1).print().name("twice");
        even.connect(even.getSideOutput(ODD).broadcast(RULES)).process(new Apply()).print();
        env.execute();

        few.print();
        env.execute();
    }

    static class Split extends ProcessFunction<Long, Long> {
        @Override
        public void processElement(Long n, Context context, Collector<Long> out) {
            if (n % 2 == 0) {
                out.collect(n);
            } else {
                context.output(ODD, "odd " + n);
            }
        }
    }

    static class Apply extends BroadcastProcessFunction<Long, String, Boolean> {
        @Override
        public void processElement(Long n, ReadOnlyContext context, Collector<Boolean> out) throws Exception {
            out.collect(context.getBroadcastState(RULES).contains("odd " + n));
        }

        @Override
        public void processBroadcastElement(String rule, Context context, Collector<Boolean> out) throws Exception {
            context.getBroadcastState(RULES).put(rule, 1L);
        }
    }
}
