import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** fromElements sees only the class of a generic POJO, so its field is an Object. */
public class GenericPojoFromElements {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Box<String> box = new Box<>();
        box.value = "tea";
        env.fromElements(box).print();
        env.execute();
    }

    public static class Box<T> {
        public T value; // want warning kryo-fallback
    }
}
