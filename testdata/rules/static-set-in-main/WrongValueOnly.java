import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The task sees the initial value, not the one that main set. */
public class WrongValueOnly {
    private static int minimum = 1;

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        minimum = 10;
        env.fromElements(1, 20).filter(amount -> amount > minimum).print(); // want warning static-set-in-main
        env.execute();
    }
}
