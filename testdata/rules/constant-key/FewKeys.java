import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Two values, or one default for whatever is missing. */
public class FewKeys {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> users = env.fromSequence(1, 10).map(n -> n % 2 == 0 ? "" : "user-" + n);
        users.keyBy(user -> 0).reduce(String::concat).print(); // want note constant-key `is 0 for`
        users.keyBy(String::isEmpty).reduce(String::concat).print(); // want note constant-key `boolean`
        users.keyBy(user -> user.isEmpty() ? "guest" : "member").reduce(String::concat).print(); // want note constant-key `either`
        users.keyBy(user -> user.isEmpty() ? "unknown" : user).reduce(String::concat).print(); // want note constant-key `falls back to "unknown"`
        users.keyBy(user -> user == null ? "" : user).reduce(String::concat).print(); // want note constant-key `falls back to ""`
        users.keyBy(user -> Optional.ofNullable(user).orElse("none")).reduce(String::concat).print(); // want note constant-key `falls back to "none"`
        env.execute();
    }
}
