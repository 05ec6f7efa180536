// flink: >=1.19

import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** open runs before any record has set a key. */
public class UpdateInOpen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").keyBy(word -> word).map(new RichMapFunction<String, Integer>() {
            private transient ValueState<Integer> count;

            @Override
            public void open(OpenContext context) throws Exception {
                count = getRuntimeContext().getState(new ValueStateDescriptor<>("count", Types.INT));
                count.update(0); // want error keyed-state-without-keyby
            }

            @Override
            public Integer map(String word) throws Exception {
                return count.value();
            }
        }).print();
        env.execute();
    }
}
