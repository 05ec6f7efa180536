package shop;

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import shop.enrich.Enrich;

/** The function holds a client two files away. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").map(Enrich.withDefaults()).print(); // want error nonserializable-field
        env.execute();
    }
}
