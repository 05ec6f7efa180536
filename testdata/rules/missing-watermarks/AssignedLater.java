// flink: >=1.19

import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.util.ExceptionUtils;

/** The source has no watermarks, but a later step assigns them. */
public class AssignedLater {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        env.fromSequence(0, Long.MAX_VALUE)
                .map(AssignedLater::pace)
                .assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner((n, t) -> n))
                .windowAll(TumblingEventTimeWindows.of(Duration.ofMillis(5)))
                .reduce(Long::sum)
                .map(AssignedLater::fired);
        try {
            env.execute();
        } catch (Exception e) {
            ExceptionUtils.findThrowable(e, ArithmeticException.class).orElseThrow(() -> e);
        }
    }

    /** Ends the endless job after five seconds' worth of records. */
    static Long pace(Long n) throws InterruptedException {
        if (n > 500) {
            throw new IllegalStateException("no window has fired");
        }
        Thread.sleep(10);
        return n;
    }

    /** Ends it at the first result, with an exception that main expects. */
    static Long fired(Long sum) {
        throw new ArithmeticException();
    }
}
