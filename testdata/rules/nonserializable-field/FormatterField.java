import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A field initializer runs on the client, so its value is shipped. */
public class FormatterField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).map(new Render()).print(); // want error nonserializable-field
        env.execute();
    }

    static class Render implements MapFunction<Long, String> {
        private final DateTimeFormatter formatter = DateTimeFormatter.ofPattern("yyyy");

        @Override
        public String map(Long day) {
            return formatter.format(LocalDate.ofEpochDay(day));
        }
    }
}
