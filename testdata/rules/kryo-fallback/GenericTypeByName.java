// kryo: chosen

import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Kryo that is asked for by name is no fallback. */
public class GenericTypeByName {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").map(name -> new Item()).returns(Types.GENERIC(Item.class)).print();
        env.execute();
    }
}

class Item {
    String name;
}
