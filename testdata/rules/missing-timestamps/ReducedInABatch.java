// flink: >=1.19
import java.time.Duration;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** In a batch a keyed reduce emits from a timer, which gives its result a timestamp. */
public class ReducedInABatch {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setRuntimeMode(RuntimeExecutionMode.BATCH);
        env.fromSequence(1, 4).keyBy(n -> n % 2).reduce(Long::sum).windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(1))).reduce(Long::sum).print();
        env.execute();
    }
}
