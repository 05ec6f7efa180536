// not run: starts a cluster of its own

import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The web UI needs flink-runtime-web, which this build lacks. */
public class WebUiWithoutDependency {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironmentWithWebUI(new Configuration()); // want warning local-env-without-webui
        env.fromElements(1, 2).print();
        env.execute();
    }
}
