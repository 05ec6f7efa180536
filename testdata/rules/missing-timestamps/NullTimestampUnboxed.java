import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;

/** ctx.timestamp() is null for a record with no timestamp. */
public class NullTimestampUnboxed {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).process(new ProcessFunction<Long, Long>() {
            @Override
            public void processElement(Long n, Context ctx, Collector<Long> out) {
                long time = ctx.timestamp(); // want error missing-timestamps
                out.collect(time - n);
            }
        }).print();
        env.execute();
    }
}
