import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A protected field is inherited: an anonymous subclass reads its own. */
public class SubclassReadsProtectedField implements MapFunction<Integer, Integer> {
    protected int factor = 2;
    private Thread monitor;

    public static void main(String[] args) throws Exception {
        new SubclassReadsProtectedField().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        monitor = new Thread();
        env.fromElements(1, 2).map(new SubclassReadsProtectedField() {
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
