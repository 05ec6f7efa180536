import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The functions of a method share one copy of a field, and a constant becomes static. */
public class FixCopiesFields {
    private final DateTimeFormatter day = DateTimeFormatter.ofPattern("yyyy-MM-dd");
    private final Map<String, Integer> ranks = new HashMap<>();
    private final int shortest;
    private String suffix;

    FixCopiesFields(int shortest, String suffix) {
        this.shortest = shortest;
        this.suffix = suffix;
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new FixCopiesFields(1, "!").build(env.fromElements("a", "b"));
        env.execute();
    }

    void build(DataStream<String> words) {
        ranks.put("a", 1);
        // Short words are noise.
        DataStream<String> kept = words.filter(word -> word.length() >= this.shortest); // want error nonserializable-capture
        kept.map(word -> word + suffix + shortest + day).print(); // want error nonserializable-capture
        kept.filter(new FilterFunction<String>() { // want error nonserializable-capture
            @Override
            public boolean filter(String word) {
                return FixCopiesFields.this.ranks.containsKey(word);
            }
        }).print();
    }
}
