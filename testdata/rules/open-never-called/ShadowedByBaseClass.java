// flink: >=1.19 <2.0

import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichFilterFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An open(OpenContext) anywhere in the hierarchy keeps open(Configuration) from running. */
public class ShadowedByBaseClass {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").filter(new IsWord()).print();
        env.execute();
    }

    abstract static class Logged<T> extends RichFilterFunction<T> {
        @Override
        public void open(OpenContext context) {
            System.out.println("starting");
        }
    }

    static class IsWord extends Logged<String> {
        private Pattern word;

        @Override
        public void open(Configuration parameters) { // want error open-never-called
            word = Pattern.compile("\\w+");
        }

        @Override
        public boolean filter(String text) {
            return word.matcher(text).matches();
        }
    }
}
