import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** An anonymous OutputTag cannot capture a type variable. */
public class TagOverTypeVariable {
    private static final OutputTag<String> LATE = tag("late");

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a")
                .process(new ProcessFunction<String, String>() {
                    @Override
                    public void processElement(String word, Context ctx, Collector<String> out) {
                        ctx.output(LATE, word);
                    }
                })
                .getSideOutput(LATE)
                .print();
        env.execute();
    }

    static <T> OutputTag<T> tag(String id) {
        return new OutputTag<T>(id) {}; // want error missing-returns
    }
}
