// flink: >=1.18

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A record that is not public goes to Kryo, which can handle it only from 2.0. */
public class PrivateRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").map(Item::new).print();
        env.execute();
    }

    private record Item(String name) {} // want [<2.0] error kryo-fallback // want [>=2.0] warning kryo-fallback
}
