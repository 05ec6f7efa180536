import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** In native mode Flink starts the TaskManagers that it needs. */
public class Orders {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(5);
        env.fromSequence(1, 4).print();
        env.execute();
    }
}
