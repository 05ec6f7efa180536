// flink: >=1.19

import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;

/** Timestamps last through unions, maps and windows; processing time needs none. */
public class StampedUpstream {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        stamped(env.fromElements(1L)).union(stamped(env.fromElements(2L))).map(n -> n * 2)
                .keyBy(n -> n % 2).window(TumblingEventTimeWindows.of(Duration.ofSeconds(1))).sum(0)
                .windowAll(TumblingEventTimeWindows.of(Duration.ofMinutes(1))).sum(0)
                .print();
        env.fromElements(1L).windowAll(TumblingProcessingTimeWindows.of(Duration.ofSeconds(1))).sum(0).print();
        env.execute();
    }

    static DataStream<Long> stamped(DataStream<Long> in) {
        return in.assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner((n, t) -> n));
    }
}
