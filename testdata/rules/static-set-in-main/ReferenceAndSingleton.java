import java.util.concurrent.atomic.AtomicReference;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Neither the reference nor the enum constant brings its content to the task. */
public class ReferenceAndSingleton {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        PREFIX.set("> ");
        Settings.INSTANCE.suffix = "!";
        env.fromElements("a")
            .map(word -> PREFIX.get().concat(word)) // want error static-set-in-main
            .map(word -> Settings.INSTANCE.suffix.concat(word)) // want error static-set-in-main
            .print();
        env.execute();
    }

    static final AtomicReference<String> PREFIX = new AtomicReference<>();

    enum Settings {
        INSTANCE;

        String suffix;
    }
}
