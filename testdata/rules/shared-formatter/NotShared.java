import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each use has an object of its own, holds a lock, or is thread-safe. */
public class NotShared {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> times = env.fromSequence(1, 10);
        System.out.println(SHARED.format(new Date()));
        times.map(n -> PER_THREAD.get().format(new Date(n))).print();
        times.map(n -> SAFE.format(Instant.ofEpochMilli(n))).print();
        times.map(n -> new SimpleDateFormat("yyyy").format(new Date(n))).print();
        times.map(n -> ((SimpleDateFormat) SHARED.clone()).format(new Date(n))).print();
        times.map(n -> inMethod(n) + inBlock(n) + underLock(n)).print();
        times.map(new OwnField()).print();
        env.execute();
    }

    private static final ThreadLocal<SimpleDateFormat> PER_THREAD = ThreadLocal.withInitial(() -> new SimpleDateFormat("yyyy"));
    private static final DateTimeFormatter SAFE = DateTimeFormatter.ofPattern("yyyy").withZone(ZoneOffset.UTC);
    private static final SimpleDateFormat SHARED = new SimpleDateFormat("yyyy");
    private static final DecimalFormat IN_METHOD = new DecimalFormat("0.00");
    private static final DecimalFormat IN_BLOCK = new DecimalFormat("0.00");
    private static final DecimalFormat UNDER_LOCK = new DecimalFormat("0.00");
    private static final ReentrantLock LOCK = new ReentrantLock();

    static synchronized String inMethod(long n) {
        return IN_METHOD.format(n);
    }

    static String inBlock(long n) {
        synchronized (IN_BLOCK) {
            return IN_BLOCK.format(n);
        }
    }

    static String underLock(long n) {
        LOCK.lock();
        try {
            return UNDER_LOCK.format(n);
        } finally {
            LOCK.unlock();
        }
    }

    public static class OwnField implements MapFunction<Long, String> {
        private final SimpleDateFormat year = new SimpleDateFormat("yyyy");

        @Override
        public String map(Long n) throws Exception {
            return year.format(new Date(n));
        }
    }
}
