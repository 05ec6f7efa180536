// flink: >=1.15
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** configure(..) replaces what a setter has set before. */
public class MaximumRaisedByConfigure {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setMaxParallelism(2);
        Configuration later = new Configuration();
        later.set(PipelineOptions.MAX_PARALLELISM, 16);
        env.configure(later);
        env.fromElements("a").map(word -> word).setParallelism(4).print().setParallelism(1);
        env.execute();
    }
}
