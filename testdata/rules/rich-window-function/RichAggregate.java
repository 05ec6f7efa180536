import org.apache.flink.api.common.functions.RichAggregateFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A window's aggregate function cannot be rich. */
public class RichAggregate {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).countWindowAll(2).aggregate(new RichAggregateFunction<Integer, Long, Long>() { // want error rich-window-function
            @Override
            public Long createAccumulator() {
                return 0L;
            }

            @Override
            public Long add(Integer n, Long total) {
                return total + n;
            }

            @Override
            public Long getResult(Long total) {
                return total;
            }

            @Override
            public Long merge(Long a, Long b) {
                return a + b;
            }
        }).print();
        env.execute();
    }
}
