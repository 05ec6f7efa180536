// not run: the test cluster cannot collect

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** executeAndCollect runs the job. */
public class Collected {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        System.out.println(env.fromElements(1L).map(n -> n + 1).executeAndCollect(1));
    }
}
