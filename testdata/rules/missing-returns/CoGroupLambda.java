import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger;

/** coGroup asks for its type at once. */
public class CoGroupLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").coGroup(env.fromElements("a"))
                .where(left -> left).equalTo(right -> right)
                .window(GlobalWindows.create()).trigger(CountTrigger.of(2))
                .<String>apply((left, right, out) -> out.collect("" + left + right)) // want error missing-returns
                .print();
        env.execute();
    }
}
