// flink: >=1.19

import java.time.Duration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;

/** A session window does not throw: every record lands at the beginning of time. */
public class SessionWindow {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L, 2L).keyBy(n -> n % 2).window(EventTimeSessionWindows.withGap(Duration.ofSeconds(1))).sum(0).print(); // want warning missing-timestamps
        env.execute();
    }
}
