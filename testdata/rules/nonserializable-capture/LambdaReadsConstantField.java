import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A lambda captures this to read an instance field, even a constant one. */
public class LambdaReadsConstantField {
    private final int limit = 10;

    public static void main(String[] args) throws Exception {
        new LambdaReadsConstantField().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 20).filter(amount -> amount > limit).print(); // want error nonserializable-capture
        env.execute();
    }
}
