// flink: >=1.19
// throws: no window fires

import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** The records have timestamps, but nothing ends a window. */
public class NoWatermarks {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        env.fromSequence(0, Long.MAX_VALUE)
                .map(NoWatermarks::pace)
                .assignTimestampsAndWatermarks(WatermarkStrategy.<Long>noWatermarks().withTimestampAssigner((n, t) -> n))
                .windowAll(TumblingEventTimeWindows.of(Duration.ofMillis(5))) // want warning missing-watermarks `window never fires`
                .reduce(Long::sum)
                .executeAndCollect(1);
    }

    /** Ends the endless job after five seconds' worth of records. */
    static Long pace(Long n) throws InterruptedException {
        if (n > 500) {
            throw new IllegalStateException("no window has fired");
        }
        Thread.sleep(10);
        return n;
    }
}
