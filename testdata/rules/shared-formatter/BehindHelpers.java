import java.text.NumberFormat;
import java.text.SimpleDateFormat;
import java.util.Date;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The object may come from a factory, sit in a singleton, or be assigned by the task. */
public class BehindHelpers {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> one = env.fromSequence(1, 1);
        one.map(n -> Prices.format(n)).print();
        one.map(n -> Hasher.INSTANCE.hash(n)).print();
        one.map(new Lazy()).print();
        env.execute();
    }

    static class Prices {
        private static final NumberFormat PRICE = NumberFormat.getInstance(); // want warning shared-formatter

        static String format(long cents) {
            return PRICE.format(cents / 100.0);
        }
    }

    static class Hasher {
        static final Hasher INSTANCE = new Hasher();

        private final java.util.zip.CRC32 crc = new java.util.zip.CRC32(); // want warning shared-formatter

        long hash(long n) {
            crc.reset();
            crc.update((int) n);
            return crc.getValue();
        }
    }

    public static class Lazy implements MapFunction<Long, String> {
        private static SimpleDateFormat day; // want warning shared-formatter

        @Override
        public String map(Long n) throws Exception {
            if (day == null) {
                day = new SimpleDateFormat("yyyy-MM-dd");
            }
            return day.format(new Date(n));
        }
    }
}
