import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** assignTimestampsAndWatermarks cleans the timestamp assigner of its strategy. */
public class AssignerAfterSource {
    public static void main(String[] args) throws Exception {
        new AssignerAfterSource().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        WatermarkStrategy<Long> seconds = WatermarkStrategy.<Long>forMonotonousTimestamps()
                .withTimestampAssigner(new SerializableTimestampAssigner<Long>() {
                    @Override
                    public long extractTimestamp(Long second, long previous) {
                        return second * 1000;
                    }
                });
        env.fromSequence(1, 3).assignTimestampsAndWatermarks(seconds).print();
        env.execute();
    }
}
