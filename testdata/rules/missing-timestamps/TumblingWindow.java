// flink: >=1.19

import java.time.Duration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** fromElements gives its records no timestamps. */
public class TumblingWindow {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L, 2L).keyBy(n -> n % 2).window(TumblingEventTimeWindows.of(Duration.ofSeconds(1))).sum(0).print(); // want error missing-timestamps
        env.execute();
    }
}
