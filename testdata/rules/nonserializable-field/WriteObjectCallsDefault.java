import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.StringJoiner;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A writeObject that calls defaultWriteObject writes every field. */
public class WriteObjectCallsDefault {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Join()).print(); // want error nonserializable-field
        env.execute();
    }

    static class Join implements MapFunction<String, String> {
        private final StringJoiner seen = new StringJoiner(",");

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
        }

        @Override
        public String map(String text) {
            return seen.add(text).toString();
        }
    }
}
