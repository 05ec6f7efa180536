// flink: >=1.19
// graph only: it needs Kafka

import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringSchema;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** The watermarks are made in as many tasks as the source has, and that one task sees every partition. */
public class WatermarksInOneTask {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(4);
        KafkaSource<String> source = KafkaSource.<String>builder().setBootstrapServers("kafka:9092").setTopics("orders").setValueOnlyDeserializer(new SimpleStringSchema()).build();
        env.fromSource(source, WatermarkStrategy.noWatermarks(), "orders").setParallelism(1)
            .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps())
            .keyBy(order -> order).window(TumblingEventTimeWindows.of(Duration.ofMinutes(1))).reduce((a, b) -> a).print();
        env.execute();
    }
}
