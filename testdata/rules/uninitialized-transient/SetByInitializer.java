import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A field initializer does not run again in the task. */
public class SetByInitializer {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").filter(new FilterFunction<String>() {
            private final transient Pattern word = Pattern.compile("\\w+");

            @Override
            public boolean filter(String text) {
                return word.matcher(text).matches(); // want error uninitialized-transient
            }
        }).print();
        env.execute();
    }
}
