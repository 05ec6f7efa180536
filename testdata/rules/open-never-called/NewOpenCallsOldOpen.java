// flink: >=1.19

import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichFilterFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** open(OpenContext) calls the old method itself. */
public class NewOpenCallsOldOpen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").filter(new IsWord()).print();
        env.execute();
    }

    static class IsWord extends RichFilterFunction<String> {
        private Pattern word;

        @Override
        public void open(OpenContext context) {
            open(new Configuration());
        }

        public void open(Configuration parameters) {
            word = Pattern.compile("\\w+");
        }

        @Override
        public boolean filter(String text) {
            return word.matcher(text).matches();
        }
    }
}
