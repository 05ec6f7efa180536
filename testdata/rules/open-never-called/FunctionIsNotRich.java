import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Only a rich function is opened. No null follows here. */
public class FunctionIsNotRich {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").filter(new IsWord()).print();
        env.execute();
    }

    static class IsWord implements FilterFunction<String> {
        private Pattern word = Pattern.compile(".*");

        public void open(Configuration parameters) { // want warning open-never-called
            word = Pattern.compile("\\w+");
        }

        @Override
        public boolean filter(String text) {
            return word.matcher(text).matches();
        }
    }
}
