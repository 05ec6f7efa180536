import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A parameter that a lambda captures is followed back to the caller's value. */
public class FormatterPassedThroughHelpers {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        format(env.fromElements(1L, 2L), DateTimeFormatter.ISO_DATE).print();
        env.execute();
    }

    static DataStream<String> format(DataStream<Long> days, DateTimeFormatter formatter) {
        return days.map(day -> formatter.format(LocalDate.ofEpochDay(day))); // want error nonserializable-capture
    }
}
