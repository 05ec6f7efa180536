// not run: it needs a library

import com.acme.platform.Platform;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Unseen code may give it one. */
public class SetByLibrary {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(60_000);
        Platform.identify(env.fromElements(1L, 2L).keyBy(n -> n).reduce(Long::sum));
        env.execute();
    }
}
