import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A source that nothing reads is not part of the graph. */
public class UidOfUnusedSource {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("old").uid("orders");
        env.fromElements("new").uid("orders").print();
        env.execute();
    }
}
