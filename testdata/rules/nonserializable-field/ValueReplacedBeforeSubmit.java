import java.io.StringWriter;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The writer is replaced before the function is shipped, or sits in another instance. */
public class ValueReplacedBeforeSubmit {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Tagged<Object> shipped = new Tagged<>();
        Tagged<Object> kept = new Tagged<>();
        kept.setTag(new StringWriter());
        shipped.setTag(new StringWriter());
        System.out.println(shipped.map("a") + kept.map("b"));
        shipped.setTag("plain");
        env.fromElements("a").map(shipped).print();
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
