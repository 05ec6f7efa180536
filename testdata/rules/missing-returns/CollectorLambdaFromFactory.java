import java.util.Arrays;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A lambda that emits through a Collector has no result type, wherever it is made. */
public class CollectorLambdaFromFactory {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a b").flatMap(splitOn(" ")).print(); // want error missing-returns
        env.execute();
    }

    static FlatMapFunction<String, String> splitOn(String separator) {
        return (line, out) -> Arrays.stream(line.split(separator)).forEach(out::collect);
    }
}
