// flink: >=1.19

import java.time.Duration;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;

/** The replacements, and names of the job's own that Flink once had too. */
public class NewApi {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.set(RestartStrategyOptions.RESTART_STRATEGY, "none");
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(conf);
        env.fromData(Tuple2.of("tea", 1))
                .keyBy(pair -> pair.f0)
                .window(TumblingProcessingTimeWindows.of(Time.seconds(5)))
                .sum(1)
                .map(pair -> pair.f0)
                .map(new Numbered())
                .print();
        env.execute();
    }

    static class Time {
        static Duration seconds(long n) {
            return Duration.ofSeconds(n);
        }
    }

    static class Numbered extends RichMapFunction<String, String> {
        @Override
        public void open(OpenContext context) {}

        @Override
        public String map(String word) {
            return getRuntimeContext().getTaskInfo().getIndexOfThisSubtask() + word;
        }
    }
}
