import java.io.StringWriter;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The function is serialized again at execute, with what was set after map took it. */
public class ValueSetAfterTheCall {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Tagged<Object> tagged = new Tagged<>();
        env.fromElements("a").map(tagged).print(); // want error nonserializable-field
        tagged.setTag(new StringWriter());
        env.execute();
    }

    static class Tagged<T> implements MapFunction<String, String> {
        private T tag;

        void setTag(T tag) {
            this.tag = tag;
        }

        @Override
        public String map(String text) {
            return text + tag;
        }
    }
}
