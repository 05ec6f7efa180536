// flink: >=2.0

import lombok.RequiredArgsConstructor;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.ParameterTool;

/** ParameterTool and Flink's Configuration are Serializable. */
public class ParameterToolField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("key").map(new Lookup(ParameterTool.fromArgs(args))).print();
        env.execute();
    }

    @RequiredArgsConstructor
    static class Lookup implements MapFunction<String, String> {
        private final Configuration conf = new Configuration();
        private final ParameterTool parameters;

        @Override
        public String map(String key) {
            return parameters.get(key, conf.toString());
        }
    }
}
