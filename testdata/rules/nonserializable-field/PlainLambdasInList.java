import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A fluent method fills a list with lambdas of an interface that is not Serializable. */
public class PlainLambdasInList {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Chain chain = new Chain().then(String::trim).then(text -> text + "!");
        env.fromElements("a ").map(chain).print(); // want error nonserializable-field
        env.execute();
    }

    interface Step {
        String apply(String text);
    }

    static class Chain implements MapFunction<String, String> {
        private final List<Step> steps = new ArrayList<>();

        Chain then(Step step) {
            steps.add(step);
            return this;
        }

        @Override
        public String map(String text) {
            for (Step step : steps) {
                text = step.apply(text);
            }
            return text;
        }
    }
}
