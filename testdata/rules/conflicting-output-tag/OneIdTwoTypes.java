import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** One operator is asked for one id with two types. */
public class OneIdTwoTypes {
    private static final OutputTag<String> TEXT = new OutputTag<String>("rejected") {};
    private static final OutputTag<Integer> CODE = new OutputTag<Integer>("rejected") {};

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        SingleOutputStreamOperator<String> checked = env.fromElements("a").process(new Reject());
        checked.getSideOutput(TEXT).print();
        checked.getSideOutput(CODE).print(); // want error conflicting-output-tag
        env.execute();
    }

    static class Reject extends ProcessFunction<String, String> {
        @Override
        public void processElement(String line, Context ctx, Collector<String> out) {
            ctx.output(TEXT, line);
        }
    }
}
