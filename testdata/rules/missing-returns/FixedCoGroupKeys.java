import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger;

/** Both keys of a coGroup need their type, and the two must be equal. */
public class FixedCoGroupKeys {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").coGroup(env.fromElements(1))
                .where(word -> Tuple2.of(word.length(), true)) // want error missing-returns
                .equalTo(n -> Tuple2.of(n, true)) // want error missing-returns
                .window(GlobalWindows.create()).trigger(CountTrigger.of(2))
                .apply((words, numbers, out) -> out.collect("" + words + numbers)) // want error missing-returns
                .print();
        env.execute();
    }
}
