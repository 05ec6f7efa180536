import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A helper puts a java.util.logging logger into a field of a type variable. */
public class SetterCalledInHelper {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Tagged<Object> tagged = new Tagged<>();
        attachLogger(tagged);
        env.fromElements("a").map(tagged).print(); // want error nonserializable-field
        env.execute();
    }

    static void attachLogger(Tagged<Object> function) {
        function.setTag(java.util.logging.Logger.getLogger("job"));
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
