import java.io.Serializable;
import java.util.Comparator;
import lombok.Builder;
import lombok.RequiredArgsConstructor;
import lombok.val;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A Lombok builder carries a comparator that is a plain lambda into the function. */
public class BuilderSetsComparator {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        val rules = Rules.builder().minimum(1).order(Comparator.comparing(String::length)).build();
        env.fromElements("tea").filter(new After(rules)).print(); // want error nonserializable-field
        env.execute();
    }

    @Builder
    static class Rules implements Serializable {
        private final int minimum;
        private final Comparator<String> order;
    }

    @RequiredArgsConstructor
    static class After implements FilterFunction<String> {
        private final Rules rules;

        @Override
        public boolean filter(String word) {
            return word.length() >= rules.minimum && (rules.order == null || rules.order.compare(word, "a") > 0);
        }
    }
}
