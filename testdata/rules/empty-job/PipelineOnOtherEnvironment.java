import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each call of getExecutionEnvironment makes a new environment. */
public class PipelineOnOtherEnvironment {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).print();
        StreamExecutionEnvironment.getExecutionEnvironment().execute(); // want error empty-job
    }
}
