import java.io.Serializable;
import java.util.Comparator;
import lombok.Builder;
import lombok.RequiredArgsConstructor;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The builder's comparator is unset, or Serializable. */
public class BuilderLeavesComparatorOut {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea")
                .filter(new After(Rules.builder().minimum(1).build()))
                .filter(new After(Rules.builder().order(Comparator.reverseOrder()).build()))
                .filter(new After(Rules.builder().order(String.CASE_INSENSITIVE_ORDER).build()))
                .print();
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
