import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The program ends without running anything. */
public class NeverExecuted {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).map(NeverExecuted::fail).print(); // want warning missing-execute `never runs it`
    }

    /** It would fail the job if it ran. */
    static Long fail(Long n) {
        throw new IllegalStateException("it ran");
    }
}
