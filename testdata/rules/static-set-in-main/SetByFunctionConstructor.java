import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A function's constructor runs on the client too. */
public class SetByFunctionConstructor {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").filter(new Matches("\\w+")).print();
        env.execute();
    }

    static class Matches implements FilterFunction<String> {
        private static Pattern word;

        Matches(String regex) {
            word = Pattern.compile(regex);
        }

        @Override
        public boolean filter(String text) {
            return word.matcher(text).matches(); // want error static-set-in-main
        }
    }
}
