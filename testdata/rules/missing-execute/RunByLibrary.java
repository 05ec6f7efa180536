// not run: it needs a library

import com.acme.platform.Platform;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Unseen code gets the environment. */
public class RunByLibrary {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).print();
        Platform.run(env);
    }
}
