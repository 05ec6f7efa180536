// flink: <2.0
// kryo: chosen

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A class that is registered with Kryo is no fallback. */
public class RegisteredWithKryo {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.getConfig().registerKryoType(Item.class);
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }
}

class Item {
    String name;
}
