import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A pattern on a stream with no key is not parallel. */
public class ParallelPatternWithoutKey {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        CEP.pattern(env.fromElements(1, 2), Pattern.<Integer>begin("any")).inProcessingTime()
                .select(match -> "match", Types.STRING).setParallelism(2).print(); // want error invalid-parallelism
        env.execute();
    }
}
