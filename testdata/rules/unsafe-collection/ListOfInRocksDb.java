// flink: >=1.13

import java.util.List;
import lombok.AllArgsConstructor;
import lombok.NoArgsConstructor;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** RocksDB serializes state on every access. */
public class ListOfInRocksDb {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.setString("state.backend", "rocksdb");
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(conf);
        env.fromElements("tea").keyBy(item -> item).map(new RichMapFunction<String, Integer>() {
            @Override
            public Integer map(String item) throws Exception {
                ValueState<Basket> state = getRuntimeContext().getState(new ValueStateDescriptor<>("basket", Basket.class));
                state.update(new Basket(List.of(item))); // want [<2.0] error unsafe-collection
                return state.value().items.size();
            }
        }).print();
        env.execute();
    }

    @NoArgsConstructor
    @AllArgsConstructor
    public static class Basket {
        public List<String> items;
    }
}
