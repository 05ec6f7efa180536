import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;

/** Flink takes the elements out of these collections, or copies them with its own serializer. */
public class CollectionsThatFlinkUnpacks {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> items = env.fromCollection(Arrays.asList("tea", "jam"));
        items.map(item -> List.of(item)).returns(Types.LIST(Types.STRING)).rebalance().map(list -> list.add("bag")).print();
        AsyncFunction<String, String> twice = (item, result) -> result.complete(Arrays.asList(item, item));
        AsyncDataStream.orderedWait(items, twice, 1, TimeUnit.MINUTES).returns(Types.STRING).print();
        items.keyBy(item -> item).map(new RichMapFunction<String, String>() {
            @Override
            public String map(String item) throws Exception {
                ListState<String> seen = getRuntimeContext().getListState(new ListStateDescriptor<>("seen", String.class));
                seen.update(List.of(item));
                seen.addAll(Arrays.asList(item, item));
                seen.add(item);
                return item;
            }
        }).print();
        env.execute();
    }
}
