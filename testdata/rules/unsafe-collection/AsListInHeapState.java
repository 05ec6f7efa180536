import java.util.Arrays;
import java.util.List;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Heap state keeps the very object, whatever its declared type. */
public class AsListInHeapState {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "tea").keyBy(item -> item).map(new RichMapFunction<String, Integer>() {
            @Override
            public Integer map(String item) throws Exception {
                ValueState<List<String>> seen = getRuntimeContext().getState(new ValueStateDescriptor<>("seen", Types.LIST(Types.STRING)));
                List<String> items = seen.value();
                if (items == null) {
                    items = Arrays.asList(item); // want error unsafe-collection
                } else {
                    items.add(item);
                }
                seen.update(items);
                return items.size();
            }
        }).print();
        env.execute();
    }
}
