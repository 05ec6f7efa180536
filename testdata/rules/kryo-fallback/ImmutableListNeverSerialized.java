import java.util.List;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** With object reuse in one chain, and in heap state with no checkpoint, Kryo never runs. */
public class ImmutableListNeverSerialized {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.getConfig().enableObjectReuse();
        env.fromElements("tea").keyBy(name -> name).map(new RichMapFunction<String, Item>() {
            @Override
            public Item map(String name) throws Exception {
                Item item = new Item();
                item.tags = List.of(name);
                getRuntimeContext().getState(new ValueStateDescriptor<>("item", Item.class)).update(item);
                return item;
            }
        }).map(item -> item.tags.size()).print();
        env.execute();
    }

    public static class Item {
        public List<String> tags; // want [<2.0] warning kryo-fallback
    }
}
