import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.StringWriter;
import java.util.Objects;
import java.util.Random;
import java.util.zip.CRC32;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each transient field is a constant, or is set in the task before its use. */
public class SetInTheTask {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Describe()).print();
        env.execute();
    }

    static class Describe implements MapFunction<String, String> {
        private final transient String separator = ":";
        private transient ObjectMapper json;
        private transient StringWriter buffer;
        private transient CRC32 crc = new CRC32();
        private transient boolean ready;
        private transient Random random;

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            crc = new CRC32();
        }

        private ObjectMapper json() {
            return json != null ? json : (json = new ObjectMapper());
        }

        @Override
        public String map(String word) throws IOException {
            if (!ready) {
                buffer = new StringWriter();
                ready = true;
            }
            random = Objects.requireNonNullElseGet(random, Random::new);
            buffer.write(separator.concat(word));
            return json().writeValueAsString(word) + crc.getValue() + random.nextInt();
        }
    }
}
