import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An enum is written by its name alone, but before 1.18 the closure cleaner checks its fields. */
public class EnumFunction {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(Tidy.INSTANCE).print(); // want [<1.18] error nonserializable-field
        env.execute();
    }

    enum Tidy implements MapFunction<String, String> {
        INSTANCE;

        private final Matcher spaces = Pattern.compile(" +").matcher("");

        @Override
        public synchronized String map(String text) {
            return spaces.reset(text).replaceAll(" ");
        }
    }
}
