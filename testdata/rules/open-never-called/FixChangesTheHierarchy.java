// flink: >=2.0

import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A method and the one that overrides it get their new signature together. */
public class FixChangesTheHierarchy {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Quote()).print();
        env.execute();
    }

    abstract static class Base extends RichMapFunction<String, String> {
        StringBuilder text;

        protected void open(Configuration parameters) { // want error open-never-called
            text = new StringBuilder();
        }
    }

    static class Quote extends Base {
        @Override
        protected void open(Configuration parameters) { // want error open-never-called
            super.open(parameters);
            text.append('>');
        }

        @Override
        public String map(String word) {
            return text.append(word).toString();
        }
    }
}
