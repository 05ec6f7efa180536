import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** An OutputTag reads its type from an anonymous subclass. */
public class TagWithoutBraces {
    private static final OutputTag<String> LATE = new OutputTag<String>("late"); // want error missing-returns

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
}
