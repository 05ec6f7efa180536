import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The function reads a field, so it keeps its outer instance, which is not Serializable. */
public class AnonymousReadsOuterField {
    private String prefix = "shop-";

    public static void main(String[] args) throws Exception {
        new AnonymousReadsOuterField().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(new MapFunction<String, String>() { // want error nonserializable-capture
            @Override
            public String map(String item) {
                return prefix + item;
            }
        }).print();
        env.execute();
    }
}
