import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The same function is used with a key, and without one. */
public class OneOfTwoUsesIsUnkeyed {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.keyBy(word -> word).map(new Count()).print();
        words.keyBy(word -> word);
        words.map(new Count()).print();
        env.execute();
    }

    static class Count extends RichMapFunction<String, String> {
        @Override
        public String map(String word) throws Exception {
            ValueState<Integer> seen = getRuntimeContext().getState(new ValueStateDescriptor<>("seen", Types.INT)); // want error keyed-state-without-keyby
            seen.update(seen.value() == null ? 1 : seen.value() + 1);
            return word;
        }
    }
}
