import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A private field is not inherited: an anonymous subclass reads the outer instance's. */
public class SubclassReadsPrivateField implements MapFunction<Integer, Integer> {
    private int factor = 2;
    private Thread monitor;

    public static void main(String[] args) throws Exception {
        new SubclassReadsPrivateField().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        monitor = new Thread();
        env.fromElements(1, 2).map(new SubclassReadsPrivateField() { // want error nonserializable-capture
            @Override
            public Integer map(Integer n) {
                return n * factor;
            }
        }).print();
        env.execute();
    }

    @Override
    public Integer map(Integer n) {
        return n;
    }
}
