// flink: >=1.19

import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** With timestamps and no watermarks, a window fires when the bounded input ends. */
public class TimestampsWithoutWatermarks {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L, 2L)
                .assignTimestampsAndWatermarks(WatermarkStrategy.<Long>noWatermarks().withTimestampAssigner((n, previous) -> n))
                .windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(1))).sum(0)
                .print();
        env.execute();
    }
}
