import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The constructor of a generic class gives only the raw class. */
public class GenericConstructorReference {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a", "b").map(Box::new).print(); // want error missing-returns
        env.execute();
    }

    public static class Box<T> {
        public T value;

        public Box() {}

        public Box(T value) {
            this.value = value;
        }
    }
}
