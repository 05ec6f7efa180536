import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.RichFilterFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** On 2.x open(Configuration) overrides nothing. */
public class OpenWithConfiguration {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").filter(new IsWord()).print();
        env.execute();
    }

    static class IsWord extends RichFilterFunction<String> {
        private Pattern word;

        public void open(Configuration parameters) { // want [>=2.0] error open-never-called
            word = Pattern.compile("\\w+");
        }

        @Override
        public boolean filter(String text) {
            return word.matcher(text).matches();
        }
    }
}
