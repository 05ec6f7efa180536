import java.util.Optional;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.StringUtils;

/** Each use is behind a test for null that a library makes. */
public class GuardedThroughALibrary {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Tagged()).print();
        env.execute();
    }

    static class Tagged implements MapFunction<String, String> {
        private transient String prefix;
        private transient StringBuilder trace;

        @Override
        public String map(String word) {
            if (Optional.ofNullable(trace).isPresent()) {
                trace.append(word);
            }
            return StringUtils.isNullOrWhitespaceOnly(prefix) ? word : prefix.concat(word);
        }
    }
}
