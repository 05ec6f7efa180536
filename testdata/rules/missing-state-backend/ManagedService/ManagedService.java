// not run: needs the runtime of Amazon's managed service

import com.amazonaws.services.kinesisanalytics.runtime.KinesisAnalyticsRuntime;
import java.util.Properties;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Amazon's managed service owns the checkpoint settings. */
public class ManagedService {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Properties settings = KinesisAnalyticsRuntime.getApplicationProperties().get("job");
        env.enableCheckpointing(Long.parseLong(settings.getProperty("interval")));
        env.fromElements(1, 2, 3).keyBy(n -> n % 2).reduce(Integer::sum).print();
        env.execute();
    }
}
