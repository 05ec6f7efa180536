import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A union takes only equal types, and Types.LIST is not what Flink extracts from Wrap. */
public class FixKeepsUnionTypes {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.map(new Wrap()).union(words.map(word -> new Wrap().map(word))).print(); // want error missing-returns
        env.execute();
    }

    static class Wrap implements MapFunction<String, List<String>> {
        @Override
        public List<String> map(String word) {
            return new ArrayList<>();
        }
    }
}
