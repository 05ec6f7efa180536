import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** An id belongs to its operator, and an equal tag may be asked for again. */
public class OneIdOnTwoOperators {
    private static final OutputTag<String> TEXT = new OutputTag<String>("rejected") {};
    private static final OutputTag<Integer> CODE = new OutputTag<Integer>("rejected") {};

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        SingleOutputStreamOperator<String> checked = env.fromElements("a").process(new Reject());
        checked.getSideOutput(TEXT).print();
        checked.getSideOutput(new OutputTag<>("rejected", Types.STRING)).print();
        env.fromElements(1).process(new ProcessFunction<Integer, Integer>() {
            @Override
            public void processElement(Integer code, Context ctx, Collector<Integer> out) {
                ctx.output(CODE, code);
            }
        }).getSideOutput(CODE).print();
        env.execute();
    }

    static class Reject extends ProcessFunction<String, String> {
        @Override
        public void processElement(String line, Context ctx, Collector<String> out) {
            ctx.output(TEXT, line);
        }
    }
}
