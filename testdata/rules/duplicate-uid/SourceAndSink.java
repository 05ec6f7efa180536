import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A source and a sink share one set of uids. */
public class SourceAndSink {
    private static final String NAME = "orders";

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").uid(NAME + "-io")
                .print().uid("orders-io"); // want error duplicate-uid
        env.execute();
    }
}
