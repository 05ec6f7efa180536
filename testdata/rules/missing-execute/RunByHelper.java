import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A helper runs it, through the environment of a stream. */
public class RunByHelper {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.fromElements(1L);
        numbers.print();
        run(numbers);
    }

    static void run(DataStream<Long> stream) throws Exception {
        stream.getExecutionEnvironment().execute();
    }
}
