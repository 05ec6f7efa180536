import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The apply of windowAll asks for its type at once, before returns() can give it. */
public class WindowAllApplyLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).countWindowAll(2).<String>apply((window, all, out) -> out.collect("" + all)) // want error missing-returns
                .returns(Types.STRING)
                .print();
        env.execute();
    }
}
