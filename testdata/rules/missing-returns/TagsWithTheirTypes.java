import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** A tag has its type from an argument, a named subclass or a diamond with braces. */
public class TagsWithTheirTypes {
    private static final OutputTag<String> LATE = new OutputTag<>("late") {};

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        System.out.println(new OutputTag<>("early", Types.STRING) + " " + new Rejected());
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

    static class Rejected extends OutputTag<String> {
        Rejected() {
            super("rejected");
        }
    }
}
