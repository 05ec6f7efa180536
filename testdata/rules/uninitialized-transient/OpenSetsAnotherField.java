// flink: >=1.19

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** open sets one transient field and forgets the other. */
public class OpenSetsAnotherField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new RichMapFunction<String, Integer>() {
            private transient Set<String> seen;
            private transient List<String> recent;

            @Override
            public void open(OpenContext context) {
                seen = new HashSet<>();
            }

            @Override
            public Integer map(String word) {
                seen.add(word);
                for (String earlier : recent) { // want error uninitialized-transient
                    seen.remove(earlier);
                }
                return seen.size();
            }
        }).print();
        env.execute();
    }
}
