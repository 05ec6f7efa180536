// flink: >=1.19

import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.ProcessJoinFunction;
import org.apache.flink.util.Collector;

/** An interval join needs timestamps on both sides. */
public class IntervalJoinUnstampedSide {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        KeyedStream<Long, Long> left = stamped(env.fromElements(1L)).keyBy(n -> n);
        KeyedStream<Long, Long> right = env.fromElements(1L).keyBy(n -> n);
        left.intervalJoin(right).between(Duration.ZERO, Duration.ofSeconds(1)).process(new ProcessJoinFunction<Long, Long, Long>() { // want error missing-timestamps
            @Override
            public void processElement(Long a, Long b, Context ctx, Collector<Long> out) {
                out.collect(a + b);
            }
        }).print();
        env.execute();
    }

    static DataStream<Long> stamped(DataStream<Long> in) {
        return in.assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner((n, t) -> n));
    }
}
