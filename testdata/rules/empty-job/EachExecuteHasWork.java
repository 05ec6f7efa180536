import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An operator with no sink is enough, and each turn of the loop builds a new pipeline. */
public class EachExecuteHasWork {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).map(n -> n + 1);
        env.execute("no sink");
        for (int day = 1; day <= 2; day++) {
            env.fromElements(day).print();
            env.execute("day " + day);
        }
    }
}
