import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import lombok.RequiredArgsConstructor;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Nothing in the input gives the output's variable; a Class argument does not count. */
public class GenericParser {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("1").map(new FromJson<>(Integer.class)).print(); // want error missing-returns
        env.execute();
    }

    @RequiredArgsConstructor
    static class FromJson<T> implements MapFunction<String, T> {
        private final Class<T> type;

        @Override
        public T map(String json) throws IOException {
            return new ObjectMapper().readValue(json, type);
        }
    }
}
