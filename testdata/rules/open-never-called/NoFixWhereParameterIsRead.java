// flink: >=2.0

import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An OpenContext has no getString. */
public class NoFixWhereParameterIsRead {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Quote()).print();
        env.execute();
    }

    static class Quote extends RichMapFunction<String, String> {
        private String mark;

        public void open(Configuration parameters) { // want error open-never-called
            mark = parameters.getString("mark", ">");
        }

        @Override
        public String map(String word) {
            return mark.concat(word);
        }
    }
}
