import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;

/** The timestamp is checked for null, or was assigned. */
public class NullTimestampGuarded {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).process(new ProcessFunction<Long, Long>() {
            @Override
            public void processElement(Long n, Context ctx, Collector<Long> out) {
                out.collect(ctx.timestamp() == null ? n : ctx.timestamp() - n);
            }
        }).print();
        stamped(env.fromElements(1L)).map(n -> n + 1).process(new ProcessFunction<Long, Long>() {
            @Override
            public void processElement(Long n, Context ctx, Collector<Long> out) {
                out.collect(ctx.timestamp() - n);
            }
        }).print();
        env.execute();
    }

    static DataStream<Long> stamped(DataStream<Long> in) {
        return in.assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner((n, t) -> n));
    }
}
