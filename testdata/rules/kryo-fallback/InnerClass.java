import java.io.Serializable;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A nested POJO is static. */
public class InnerClass implements Serializable {
    public static void main(String[] args) throws Exception {
        new InnerClass().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public class Item { // want warning kryo-fallback
        public String name;
    }
}
