import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The program only wants the plan. */
public class PlanOnly {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).print();
        System.out.println(env.getExecutionPlan());
    }
}
