// flink: >=1.18

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A public record is a POJO from 1.19. Before that it goes to Kryo, which crashes on it. */
public class PublicRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").map(Item::new).print();
        env.execute();
    }

    public record Item(String name) {} // want [<1.19] error kryo-fallback
}
