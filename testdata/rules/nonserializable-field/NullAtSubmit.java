import java.nio.charset.Charset;
import java.security.MessageDigest;
import java.sql.Connection;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The value held at submit decides, not the declared type. */
public class NullAtSubmit {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).keyBy(day -> day).map(new Render(null)).print();
        env.execute();
    }

    static class Render extends RichMapFunction<Long, String> {
        private static final Object LOCK = new Object();
        private final Map<String, MessageDigest> digests = new HashMap<>();
        private final Charset charset;
        private final Object tag = "a string";
        private DateTimeFormatter formatter;
        private ValueState<Long> last;
        private Connection connection;

        Render(Charset charset) {
            this.charset = charset;
        }

        void setConnection(Connection connection) {
            this.connection = connection;
        }

        @Override
        public String map(Long day) throws Exception {
            if (formatter == null) {
                formatter = DateTimeFormatter.ofPattern("yyyy");
                last = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Long.class));
                digests.put("sha", MessageDigest.getInstance("SHA-256"));
            }
            last.update(day);
            return formatter.format(LocalDate.ofEpochDay(day));
        }
    }
}
