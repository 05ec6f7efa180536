import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** main calls the set-up method itself, before Flink has given the function a context. */
public class SetUpCalledFromMain {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Tally tally = new Tally();
        tally.prepare();
        env.fromElements("a").map(tally).print();
        env.execute();
    }

    static class Tally extends RichMapFunction<String, String> {
        void prepare() {
            getRuntimeContext().getLongCounter("words"); // want error runtime-context-too-early
        }

        @Override
        public String map(String word) {
            return word;
        }
    }
}
