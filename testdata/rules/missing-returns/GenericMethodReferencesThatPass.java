import java.util.Collections;
import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A generic method passes if its result is plain, or can leave its variable to Kryo. */
public class GenericMethodReferencesThatPass {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.map(GenericMethodReferencesThatPass::describe).print();
        words.map(Collections::singletonList).print();
        words.map(Optional::of).print();
        words.map(GenericMethodReferencesThatPass::box).print();
        env.execute();
    }

    public static class Box<T> {
        public T value;
    }

    static <T> Box<T> box(T value) {
        return new Box<>();
    }

    static <T> String describe(T value) {
        return "got " + value;
    }
}
