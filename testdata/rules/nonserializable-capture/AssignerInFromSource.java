import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** fromSource does not clean the timestamp assigner of its strategy. */
public class AssignerInFromSource {
    public static void main(String[] args) throws Exception {
        new AssignerInFromSource().run();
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
        env.fromSource(new NumberSequenceSource(1, 3), seconds, "seconds").print(); // want error nonserializable-capture
        env.execute();
    }
}
