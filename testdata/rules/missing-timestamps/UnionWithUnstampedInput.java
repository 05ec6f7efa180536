// flink: >=1.19

import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;

/** One unstamped input is enough. */
public class UnionWithUnstampedInput {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> all = stamped(env.fromElements(1L)).union(env.fromElements(2L));
        all.windowAll(SlidingEventTimeWindows.of(Duration.ofSeconds(2), Duration.ofSeconds(1))).sum(0).print(); // want error missing-timestamps
        env.execute();
    }

    static DataStream<Long> stamped(DataStream<Long> in) {
        return in.assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner((n, t) -> n));
    }
}
