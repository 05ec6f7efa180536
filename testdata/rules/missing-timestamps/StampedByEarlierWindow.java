// flink: >=1.19

import java.time.Duration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger;

/** A window's results carry its end as their timestamp, even in processing time. */
public class StampedByEarlierWindow {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L, 2L)
                .windowAll(TumblingProcessingTimeWindows.of(Duration.ofSeconds(1))).trigger(CountTrigger.of(1)).sum(0)
                .windowAll(TumblingEventTimeWindows.of(Duration.ofMinutes(1))).sum(0)
                .print();
        env.execute();
    }
}
