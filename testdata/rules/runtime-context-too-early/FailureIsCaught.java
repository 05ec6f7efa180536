import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The constructor expects the exception, and catches it. */
public class FailureIsCaught {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Tally()).print();
        env.execute();
    }

    static class Tally extends RichMapFunction<String, String> {
        private final String place = place();

        private String place() {
            try {
                return getRuntimeContext().toString();
            } catch (IllegalStateException notInTask) {
                return "client";
            }
        }

        @Override
        public String map(String word) {
            return word + place;
        }
    }
}
