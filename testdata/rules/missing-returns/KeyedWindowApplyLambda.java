import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** From 1.13 the apply of a keyed window waits for returns(). */
public class KeyedWindowApplyLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a", "b").keyBy(word -> word).countWindow(1)
                .<String>apply((key, window, all, out) -> out.collect(key)) // want [<1.13] error missing-returns
                .returns(Types.STRING)
                .print();
        env.execute();
    }
}
