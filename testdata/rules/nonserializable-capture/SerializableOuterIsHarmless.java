import java.io.Serializable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The outer instance's executor is transient, and its thread is set only after the job. */
public class SerializableOuterIsHarmless implements Serializable {
    private int factor = 2;
    private transient ExecutorService pool;
    private Thread reporter;

    public static void main(String[] args) throws Exception {
        new SerializableOuterIsHarmless().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        try {
            pool = Executors.newSingleThreadExecutor();
            env.fromElements(1, 2).map(n -> n * factor).map(this::half).print();
            env.execute();
        } finally {
            reporter = new Thread();
            pool.shutdown();
        }
    }

    int half(int n) {
        return n / 2;
    }
}
