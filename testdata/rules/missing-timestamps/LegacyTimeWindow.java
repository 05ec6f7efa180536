// flink: <2.0

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.time.Time;

/** timeWindow means event time from 1.12. */
public class LegacyTimeWindow {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L, 2L).keyBy(n -> n % 2).timeWindow(Time.seconds(1)).sum(0).print(); // want error missing-timestamps
        env.execute();
    }
}
