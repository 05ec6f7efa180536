// throws: the second record finds an empty cache

import com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** No record finds the serializers that the one before has built. */
public class MapperPerRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        env.fromSequence(1, 10).map(new ToJson()).print();
        env.execute();
    }

    public static class ToJson implements MapFunction<Long, String> {
        @Override
        public String map(Long n) throws Exception {
            ObjectMapper mapper = new ObjectMapper(); // want note per-record-setup `an ObjectMapper`
            if (n > 1 && ((com.fasterxml.jackson.databind.ser.DefaultSerializerProvider) mapper.getSerializerProvider()).cachedSerializersCount() == 0) {
                throw new IllegalStateException("the serializers are built again");
            }
            return mapper.writeValueAsString(n);
        }
    }
}
