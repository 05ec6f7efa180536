import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger;

/** join asks for its type at once. */
public class JoinLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").join(env.fromElements(1))
                .where(word -> word.length()).equalTo(n -> n)
                .window(GlobalWindows.create()).trigger(CountTrigger.of(2))
                .apply((word, n) -> Tuple2.of(word, n)) // want error missing-returns
                .print();
        env.execute();
    }
}
