import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A sleep holds up the subtask. */
public class SleepInMap {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 10).map(n -> {
            TimeUnit.MILLISECONDS.sleep(1); // want warning blocking-call `sleeps`
            return n;
        }).print();
        env.execute();
    }
}
