// throws: a subtask gets the date of the other

import java.text.SimpleDateFormat;
import java.time.LocalDate;
import java.util.Date;
import java.util.TimeZone;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Two subtasks write to the one calendar inside the formatter. */
public class StaticDateFormat {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(0, 20_000_000).map(new Day()).filter(String::isEmpty).print();
        env.execute();
    }

    private static final SimpleDateFormat DAY = new SimpleDateFormat("yyyy-MM-dd"); // want warning shared-formatter `SimpleDateFormat in .DAY.`

    static {
        DAY.setTimeZone(TimeZone.getTimeZone("UTC"));
    }

    public static class Day implements MapFunction<Long, String> {
        @Override
        public String map(Long n) throws Exception {
            long days = n % 9973;
            String day = DAY.format(new Date(days * 86_400_000L));
            if (!day.equals(LocalDate.ofEpochDay(days).toString())) {
                throw new IllegalStateException(day + " is not " + LocalDate.ofEpochDay(days));
            }
            return day;
        }
    }
}
