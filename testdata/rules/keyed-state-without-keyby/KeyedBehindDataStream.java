import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Keyedness follows the object, not the declared type. */
public class KeyedBehindDataStream {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words = words.keyBy(word -> word);
        count(words).print();
        count(partition(words.filter(word -> !word.isEmpty()))).print();
        env.execute();
    }

    static DataStream<String> partition(DataStream<String> in) {
        return in.keyBy(String::length);
    }

    static DataStream<String> count(DataStream<String> in) {
        return in.map(new Count());
    }

    static class Count extends RichMapFunction<String, String> {
        @Override
        public String map(String word) throws Exception {
            ValueState<Integer> seen = getRuntimeContext().getState(new ValueStateDescriptor<>("seen", Types.INT));
            seen.update(seen.value() == null ? 1 : seen.value() + 1);
            return word;
        }
    }
}
