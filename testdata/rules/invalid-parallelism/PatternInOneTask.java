import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A pattern on a stream with no key runs in one task, whatever the default is. */
public class PatternInOneTask {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(2);
        CEP.pattern(env.fromElements(1, 2), Pattern.<Integer>begin("any")).inProcessingTime()
                .select(match -> "match", Types.STRING).forward().print().setParallelism(1);
        env.execute();
    }
}
