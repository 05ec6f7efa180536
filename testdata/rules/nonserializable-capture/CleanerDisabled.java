import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** With the closure cleaner off, an unused outer instance is shipped too. */
public class CleanerDisabled {
    public static void main(String[] args) throws Exception {
        new CleanerDisabled().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        configure(env);
        env.fromElements("a", "b").map(new MapFunction<String, Integer>() { // want error nonserializable-capture
            @Override
            public Integer map(String word) {
                return word.length();
            }
        }).print();
        env.execute();
    }

    private static void configure(StreamExecutionEnvironment env) {
        env.getConfig().disableClosureCleaner();
    }
}
