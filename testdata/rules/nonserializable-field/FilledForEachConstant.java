import java.time.format.DateTimeFormatter;
import java.util.EnumMap;
import java.util.Map;
import lombok.AllArgsConstructor;
import lombok.With;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The loop surely runs, since the enum has constants. The copy that @With makes holds the map. */
public class FilledForEachConstant {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Map<Unit, DateTimeFormatter> formats = new EnumMap<>(Unit.class);
        for (Unit unit : Unit.values()) {
            formats.put(unit, DateTimeFormatter.ofPattern("yyyy"));
        }
        env.fromElements("a").map(new Label(null).withFormats(formats)).print(); // want error nonserializable-field
        env.execute();
    }

    enum Unit { DAY, YEAR }

    @With
    @AllArgsConstructor
    static class Label implements MapFunction<String, String> {
        private final Map<Unit, DateTimeFormatter> formats;

        @Override
        public String map(String word) {
            return word + formats.size();
        }
    }
}
