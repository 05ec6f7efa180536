import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The helper's execute has taken the pipeline, so nothing is left for the second. */
public class ExecutedByHelperToo {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        report(env);
        env.execute("again"); // want error empty-job
    }

    static void report(StreamExecutionEnvironment env) throws Exception {
        env.fromElements(1, 2).print();
        env.execute("report");
    }
}
