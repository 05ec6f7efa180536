import java.text.SimpleDateFormat;
import java.util.Date;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** With parallelism 1 a chain is one thread. */
public class OneThread {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        env.fromSequence(1, 10).map(n -> YEAR.format(new Date(n))).map(year -> YEAR.parse(year).getTime()).print();
        env.execute();
    }

    private static final SimpleDateFormat YEAR = new SimpleDateFormat("yyyy");
}
