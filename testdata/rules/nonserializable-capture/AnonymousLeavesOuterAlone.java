import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The closure cleaner drops an outer instance that a function never reads. */
public class AnonymousLeavesOuterAlone {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ISO_DATE;
    private final int width = 5;
    private String prefix = "shop-";

    public static void main(String[] args) throws Exception {
        new AnonymousLeavesOuterAlone().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        String copy = prefix;
        env.fromElements("tea", "jam").map(new MapFunction<String, String>() {
            @Override
            public String map(String item) {
                return copy + item + width + STAMP.format(LocalDate.of(2024, 1, 1)) + toString();
            }
        }).filter(new Named()).map(item -> copy + shout(item) + STAMP.getLocale()).print();
        env.execute();
    }

    static String shout(String item) {
        return item + "!";
    }

    class Named implements FilterFunction<String> {
        private final String start;

        Named() {
            start = prefix;
        }

        @Override
        public boolean filter(String item) {
            return item.startsWith(start);
        }
    }
}
