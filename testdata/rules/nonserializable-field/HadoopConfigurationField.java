// not run: needs Hadoop

import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.hadoop.conf.Configuration;

/** Hadoop's Configuration, unlike Flink's, is not Serializable. */
public class HadoopConfigurationField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("fs.defaultFS").map(new Lookup()).print(); // want error nonserializable-field
        env.execute();
    }

    static class Lookup implements MapFunction<String, String> {
        private final Configuration conf = new Configuration();

        @Override
        public String map(String key) {
            return conf.get(key);
        }
    }
}
