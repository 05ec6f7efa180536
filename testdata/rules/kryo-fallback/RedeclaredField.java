import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A class that declares a field of its superclass again is no POJO. */
public class RedeclaredField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Named {
        public String name;
    }

    public static class Item extends Named { // want warning kryo-fallback
        public String name;
    }
}
