// flink: >=1.15
// not run: starts a cluster of its own

import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** With rest.port set, createLocalEnvironment serves the web UI too. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment(withPort());
        env.fromElements(1, 2).print();
        env.execute();
    }

    static Configuration withPort() {
        Configuration conf = new Configuration();
        conf.set(RestOptions.PORT, 8081);
        return conf;
    }
}
