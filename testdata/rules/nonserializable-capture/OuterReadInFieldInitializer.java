import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An anonymous class's field initializer counts as a read of the outer instance. */
public class OuterReadInFieldInitializer {
    private int minimum = 1;

    public static void main(String[] args) throws Exception {
        new OuterReadInFieldInitializer().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).filter(new FilterFunction<Integer>() { // want error nonserializable-capture
            private final int floor = minimum;

            @Override
            public boolean filter(Integer amount) {
                return amount > floor;
            }
        }).print();
        env.execute();
    }
}
