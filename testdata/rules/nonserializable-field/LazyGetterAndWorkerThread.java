import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import lombok.Getter;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Neither field has a value when the function is shipped, and both have one when it is used. */
public class LazyGetterAndWorkerThread {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(19_000L).map(new Label()).print();
        env.execute();
    }

    static class Label implements MapFunction<Long, String> {
        @Getter(lazy = true)
        private final DateTimeFormatter formatter = DateTimeFormatter.ofPattern("yyyy");

        private transient String prefix;

        class Loader extends Thread {
            @Override
            public void run() {
                prefix = "year ";
            }
        }

        @Override
        public String map(Long day) throws Exception {
            Loader loader = new Loader();
            loader.start();
            loader.join();
            return prefix.concat(getFormatter().format(LocalDate.ofEpochDay(day)));
        }
    }
}
