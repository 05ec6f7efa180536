import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;

/** A source of the new interface marks a missing timestamp with Long.MIN_VALUE, not with null. */
public class SequenceTimestampIsNotNull {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 2).process(new ProcessFunction<Long, Long>() {
            @Override
            public void processElement(Long n, Context ctx, Collector<Long> out) {
                out.collect(Math.max(ctx.timestamp(), n));
            }
        }).print();
        env.execute();
    }
}
