import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The second pipeline comes after the only execute(). */
public class AddedTooLate {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).print();
        env.execute();
        env.fromElements(1L).map(AddedTooLate::fail).print(); // want warning missing-execute `after the job is submitted`
    }

    /** It would fail the job if it ran. */
    static Long fail(Long n) {
        throw new IllegalStateException("it ran");
    }
}
