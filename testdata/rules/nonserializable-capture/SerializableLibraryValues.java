import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.text.SimpleDateFormat;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.Locale;
import java.util.Properties;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.flink.api.common.ExecutionConfig;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.slf4j.LoggerFactory;

/** Library values that look unfit to ship, but are Serializable. */
public class SerializableLibraryValues {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Configuration conf = new Configuration();
        ExecutionConfig config = env.getConfig();
        ValueStateDescriptor<Long> descriptor = new ValueStateDescriptor<>("n", Long.class);
        Properties properties = new Properties();
        Pattern pattern = Pattern.compile("a+");
        SimpleDateFormat format = new SimpleDateFormat("yyyy");
        Random random = new Random();
        ReentrantLock lock = new ReentrantLock();
        AtomicLong count = new AtomicLong();
        ZoneId zone = ZoneId.of("UTC");
        Locale locale = Locale.ROOT;
        UUID id = UUID.randomUUID();
        Duration timeout = Duration.ofSeconds(1);
        Comparator<String> order = Comparator.reverseOrder();
        Predicate<String> blank = (Predicate<String> & Serializable) String::isEmpty;
        ObjectMapper json = new ObjectMapper();
        org.slf4j.Logger log = LoggerFactory.getLogger("job");
        Charset unset = null;
        env.fromElements("a")
                .map(s -> s + conf + config.getParallelism() + descriptor.getName() + properties + pattern + format + random)
                .map(s -> s + lock + count + zone + locale + id + timeout + order + blank + json + log + unset)
                .print();
        env.execute();
    }
}
