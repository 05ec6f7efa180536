import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A draft that would show nothing if it ran. */
public class NoSinkYet {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).map(n -> n + 1); // want note missing-execute
    }
}
