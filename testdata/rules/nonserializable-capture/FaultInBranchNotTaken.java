import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The branches that would ship a formatter never run. */
public class FaultInBranchNotTaken {
    private static final boolean DEBUG = false;

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DateTimeFormatter formatter = DateTimeFormatter.ISO_DATE;
        MapFunction<Long, String> render = day -> formatter.format(LocalDate.ofEpochDay(day));
        System.out.println(render.map(0L));
        render = day -> "day " + day;
        DataStream<Long> days = env.fromElements(1L, 2L);
        if (DEBUG) {
            days.map(day -> formatter.format(LocalDate.ofEpochDay(day))).print();
        }
        switch (Mode.PLAIN) {
            case PRETTY:
                days.map(day -> formatter.format(LocalDate.ofEpochDay(day))).print();
                break;
            default:
                days.map(render).print();
        }
        env.execute();
    }

    enum Mode { PLAIN, PRETTY }
}
