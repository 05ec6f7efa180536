import lombok.Builder;
import lombok.Data;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A builder takes the no-arg constructor away, and state types count as stream types do. */
public class LombokBuilderInState {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").keyBy(name -> name).map(new RichMapFunction<String, String>() {
            @Override
            public String map(String name) throws Exception {
                getRuntimeContext().getState(new ValueStateDescriptor<>("item", Item.class)).update(Item.builder().build());
                return name;
            }
        }).print();
        env.execute();
    }

    @Data
    @Builder
    public static class Item { // want warning kryo-fallback
        private String name;
    }
}
