import java.util.regex.Pattern;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The same text is compiled again and again. */
public class PatternPerRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").filter(word -> matches(word)).print();
        env.execute();
    }

    static boolean matches(String word) {
        return Pattern.compile("t.*").matcher(word).matches(); // want note per-record-setup `a Pattern`
    }
}
