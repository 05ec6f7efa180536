import java.io.Serializable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A Serializable outer instance is shipped with all its fields. */
public class SerializableOuterHoldsExecutor implements Serializable {
    private int factor = 2;
    private ExecutorService pool;

    public static void main(String[] args) throws Exception {
        new SerializableOuterHoldsExecutor().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        try {
            pool = Executors.newSingleThreadExecutor();
            env.fromElements(1, 2).map(n -> n * factor).print(); // want error nonserializable-capture
            env.execute();
        } finally {
            pool.shutdown();
        }
    }
}
