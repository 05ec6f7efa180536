import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The lambdas in the list are of a Serializable interface. */
public class SerializableLambdasInList {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Chain chain = new Chain().then(String::trim).then(text -> text + "!");
        env.fromElements("a ").map(chain).print();
        env.execute();
    }

    interface Step extends Serializable {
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
