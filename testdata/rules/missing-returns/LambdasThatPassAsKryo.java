import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Row;

/** Row, Object and a helper's type variable are erased to classes that Flink accepts. */
public class LambdasThatPassAsKryo {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.map(word -> Row.of(word)).print();
        words.map(word -> (Object) word).print();
        logged(words).print();
        env.execute();
    }

    static <T> DataStream<T> logged(DataStream<T> in) {
        return in.map(value -> value);
    }
}
