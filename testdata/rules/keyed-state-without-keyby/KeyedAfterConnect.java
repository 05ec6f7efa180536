import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.RichCoFlatMapFunction;
import org.apache.flink.util.Collector;

/** Connected streams can be keyed after connect. */
public class KeyedAfterConnect {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").connect(env.fromElements(1)).keyBy(String::length, n -> n).flatMap(new Latest()).print();
        env.execute();
    }

    static class Latest extends RichCoFlatMapFunction<String, Integer, String> {
        @Override
        public void flatMap1(String word, Collector<String> out) throws Exception {
            latest().update(word);
        }

        @Override
        public void flatMap2(Integer length, Collector<String> out) throws Exception {
            out.collect(length + latest().value());
        }

        private ValueState<String> latest() {
            return getRuntimeContext().getState(new ValueStateDescriptor<>("latest", Types.STRING));
        }
    }
}
