import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The task loads the class afresh, and main does not run there. */
public class ReadInLambda {
    private static String prefix;

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        prefix = args.length > 0 ? args[0] : "shop-";
        env.fromElements("a").map(word -> prefix.concat(word)).print(); // want error static-set-in-main
        env.execute();
    }
}
