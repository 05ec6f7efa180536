// flink: 1.20
// not run: needs Kafka

import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Older builds of the connector bring it. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment();
        env.fromSource(KafkaSource.<String>builder().setTopics("orders").build(), WatermarkStrategy.noWatermarks(), "orders").print();
        env.execute();
    }
}
