import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An operator takes the default parallelism as it is when the operator is made. */
public class DefaultChangedLater {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(2);
        DataStream<Long> numbers = env.fromSequence(1, 4);
        env.setParallelism(1);
        numbers.forward().map(n -> n + 1).setParallelism(2).print();
        env.execute();
    }
}
