import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A class with its own Java serialization is no POJO. */
public class ClassWithWriteObject {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item implements Serializable { // want warning kryo-fallback
        public String name;

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
        }
    }
}
