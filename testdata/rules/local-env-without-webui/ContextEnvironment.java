import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A method of the job's own that has the same name is not Flink's. */
public class ContextEnvironment {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = createLocalEnvironment();
        env.fromElements(1, 2).print();
        env.execute();
    }

    static StreamExecutionEnvironment createLocalEnvironment() {
        return StreamExecutionEnvironment.getExecutionEnvironment();
    }
}
