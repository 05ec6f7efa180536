// throws: the record has no timestamp

import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;

/** The job goes on from the stream that has no timestamps. */
public class WatermarksDropped {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.fromElements(1L);
        numbers.assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner((n, t) -> n)); // want warning discarded-stream
        numbers.process(new ProcessFunction<Long, Long>() {
            @Override
            public void processElement(Long n, Context ctx, Collector<Long> out) {
                expect(ctx.timestamp() != null);
            }
        });
        env.execute();
    }

    static void expect(boolean holds) {
        if (!holds) {
            throw new IllegalStateException("the record has no timestamp");
        }
    }
}
