import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A final Integer is no constant, so reading it needs the outer instance. */
public class BoxedConstantOfOuter {
    private final Integer limit = 10;

    public static void main(String[] args) throws Exception {
        new BoxedConstantOfOuter().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        FilterFunction<Integer> large = new FilterFunction<Integer>() {
            @Override
            public boolean filter(Integer amount) {
                return amount > limit;
            }
        };
        env.fromElements(1, 20).filter(large).print(); // want error nonserializable-capture
        env.execute();
    }
}
