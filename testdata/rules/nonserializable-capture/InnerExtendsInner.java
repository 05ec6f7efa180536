import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The cleaner drops the subclass's outer instance, but not the one of its inner superclass. */
public class InnerExtendsInner {
    public static void main(String[] args) throws Exception {
        new InnerExtendsInner().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Trim() { // want error nonserializable-capture
            @Override
            public String map(String text) {
                return super.map(text) + ".";
            }
        }).print();
        env.execute();
    }

    class Trim implements MapFunction<String, String> {
        @Override
        public String map(String text) {
            return text.trim();
        }
    }
}
