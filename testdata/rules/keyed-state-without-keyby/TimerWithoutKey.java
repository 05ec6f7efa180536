import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;

/** Setting a timer needs a key. */
public class TimerWithoutKey {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").process(new ProcessFunction<String, String>() {
            @Override
            public void processElement(String word, Context ctx, Collector<String> out) {
                long now = ctx.timerService().currentProcessingTime();
                ctx.timerService().registerProcessingTimeTimer(now + 1000); // want error keyed-state-without-keyby
            }
        }).print();
        env.execute();
    }
}
