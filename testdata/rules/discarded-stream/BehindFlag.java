import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** The function can emit it, though this job has that turned off. */
public class BehindFlag {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L, 2L).process(new Split()).getSideOutput(ODD).print();
        env.execute();
    }

    static final boolean KEEP_ODD = false;

    static final OutputTag<Long> ODD = new OutputTag<Long>("odd") {};

    public static class Split extends ProcessFunction<Long, Long> {
        @Override
        public void processElement(Long n, Context ctx, Collector<Long> out) {
            if (n % 2 == 0) {
                out.collect(n);
            } else {
                if (KEEP_ODD) {
                    ctx.output(ODD, n);
                }
            }
        }
    }
}
