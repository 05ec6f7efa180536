import java.util.UUID;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** getTypeInfo() extracts the type as TypeInformation.of does. */
public class StateTypeFromAHint {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").keyBy(word -> word).map(new Remember()).print();
        env.execute();
    }

    static class Remember extends RichMapFunction<String, String> {
        @Override
        public String map(String word) throws Exception {
            getRuntimeContext().getState(new ValueStateDescriptor<>("id", new TypeHint<UUID>() {}.getTypeInfo())).update(UUID.randomUUID()); // want warning kryo-fallback
            return word;
        }
    }
}
