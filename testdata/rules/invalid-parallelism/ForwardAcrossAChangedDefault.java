import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The source keeps the earlier default, and the map gets the later one. */
public class ForwardAcrossAChangedDefault {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(2);
        DataStream<Long> numbers = env.fromSequence(1, 4);
        env.setParallelism(1);
        numbers.forward().map(n -> n + 1).print(); // want error invalid-parallelism
        env.execute();
    }
}
