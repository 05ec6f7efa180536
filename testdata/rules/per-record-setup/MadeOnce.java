import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each object is made once, or from the record itself. */
public class MadeOnce {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("tea");
        words.map(new Constant()).print();
        words.map(new Lazy()).print();
        words.map(new PerThread()).print();
        words.map(new Cached()).print();
        words.filter(word -> Pattern.compile(word).matcher("tea").matches()).print();
        env.execute();
    }

    public static class Constant implements MapFunction<String, String> {
        private static final ObjectMapper MAPPER = new ObjectMapper();

        @Override
        public String map(String word) throws Exception {
            return MAPPER.writeValueAsString(word);
        }
    }

    public static class Lazy implements MapFunction<String, String> {
        private transient Pattern vowels;

        @Override
        public String map(String word) throws Exception {
            if (vowels == null) {
                vowels = Pattern.compile("[aeiou]");
            }
            return vowels.matcher(word).replaceAll("");
        }
    }

    public static class PerThread implements MapFunction<String, String> {
        private static final ThreadLocal<ObjectMapper> MAPPER = ThreadLocal.withInitial(ObjectMapper::new);

        @Override
        public String map(String word) throws Exception {
            return MAPPER.get().writeValueAsString(word);
        }
    }

    public static class Cached implements MapFunction<String, String> {
        private final Map<String, ObjectMapper> mappers = new HashMap<>();

        @Override
        public String map(String word) throws Exception {
            return mappers.computeIfAbsent(word, key -> new ObjectMapper()).writeValueAsString(word);
        }
    }
}
