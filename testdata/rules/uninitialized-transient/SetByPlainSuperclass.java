import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The constructor of a superclass that is not Serializable runs again in the task. */
public class SetByPlainSuperclass {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").filter(new IsWord()).print();
        env.execute();
    }
}

class Patterns {
    protected final transient Pattern word = Pattern.compile("\\w+");
}

class IsWord extends Patterns implements FilterFunction<String> {
    @Override
    public boolean filter(String text) {
        return word.matcher(text).matches();
    }
}
