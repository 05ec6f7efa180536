import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An array's hash is its identity. */
public class ArrayKey {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a,b").keyBy(line -> line.split(",")).reduce(String::concat).print(); // want error invalid-key
        env.execute();
    }
}
