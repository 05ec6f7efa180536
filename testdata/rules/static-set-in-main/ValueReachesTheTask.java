import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each static is captured by value, set by the class's initializer, or made on demand. */
public class ValueReachesTheTask {
    private static final Map<String, Double> RATES = new HashMap<>();
    private static String prefix;
    private static Pattern word;

    static {
        RATES.put("eur", 1.0);
    }

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        prefix = "shop-";
        String copy = prefix;
        System.out.println(word().pattern());
        env.fromElements("a")
                .map(prefix::concat)
                .map(text -> copy.concat(text) + RATES.get("eur").intValue())
                .filter(text -> word().matcher(text).find())
                .print();
        env.execute();
    }

    static synchronized Pattern word() {
        if (word == null) {
            word = Pattern.compile("\\w+");
        }
        return word;
    }
}
