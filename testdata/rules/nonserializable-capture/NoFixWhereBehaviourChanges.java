import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Neither a copy nor `static` would leave these functions as they are. */
public class NoFixWhereBehaviourChanges {
    private final DateTimeFormatter local = DateTimeFormatter.ISO_TIME.withZone(ZoneId.systemDefault());
    private final String prefix = System.getProperty("prefix", "");
    private int limit = 1;
    private int seen;

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        NoFixWhereBehaviourChanges job = new NoFixWhereBehaviourChanges();
        job.build(env.fromElements("a", "b"));
        job.hide(env.fromElements("c"), "other");
        env.execute();
    }

    void build(DataStream<String> words) {
        words.filter(word -> word.length() < limit).print(); // want error nonserializable-capture
        limit = 2;
        words.map(word -> word + seen++).print(); // want error nonserializable-capture
        words.map(word -> word + local).print(); // want error nonserializable-capture
        words.map(word -> prefix + shout(word)).print(); // want error nonserializable-capture
        words.map(new Prefix()).print(); // want error nonserializable-capture
    }

    void hide(DataStream<String> words, String prefix) {
        words.map(word -> this.prefix + prefix).print(); // want error nonserializable-capture
    }

    String shout(String word) {
        return word + "!";
    }

    class Prefix implements MapFunction<String, String> {
        @Override
        public String map(String word) {
            return prefix + word;
        }
    }
}
