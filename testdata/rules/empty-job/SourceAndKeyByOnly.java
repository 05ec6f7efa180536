import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Neither a source nor a keyBy is an operator to run. */
public class SourceAndKeyByOnly {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).keyBy(n -> n % 2);
        env.execute(); // want error empty-job
    }
}
