import lombok.AllArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** A side output's type counts. */
public class SideOutputType {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        OutputTag<Rejection> rejected = new OutputTag<Rejection>("rejected") {};
        env.fromElements("tea").process(new ProcessFunction<String, String>() {
            @Override
            public void processElement(String name, Context ctx, Collector<String> out) {
                ctx.output(rejected, new Rejection(name));
            }
        }).getSideOutput(rejected).print();
        env.execute();
    }

    @AllArgsConstructor
    public static class Rejection { // want warning kryo-fallback
        public String reason;
    }
}
