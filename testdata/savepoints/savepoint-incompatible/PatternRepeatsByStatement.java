import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A quantifier changes its step, whether or not its result is used. */
public class PatternRepeatsByStatement {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Pattern<Event, ?> pattern = Pattern.<Event>begin("any").followedBy("late");
        pattern = pattern.times(50); // before
        pattern.times(50); // after
        CEP.pattern(Event.stream(env).keyBy(event -> event.user), pattern).inProcessingTime()
                .select(match -> "match", Types.STRING).uid("matches").print();
        env.execute();
    }
}
