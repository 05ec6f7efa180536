// flink: <2.0
import java.time.format.DateTimeFormatter;
import org.apache.flink.api.common.io.OutputFormat;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.OutputFormatSinkFunction;

/** Flink's wrapper keeps the format for the task, and calls nothing of it on the client. */
public class OpenedOnlyInTheTask {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").addSink(new OutputFormatSinkFunction<>(new Stamped()));
        env.execute();
    }

    static class Stamped implements OutputFormat<String> {
        private DateTimeFormatter formatter;

        public void configure(Configuration parameters) {}

        public void open(int task, int tasks) {
            formatter = DateTimeFormatter.ofPattern("HH:mm");
        }

        public void writeRecord(String record) {
            System.out.println(formatter + record);
        }

        public void close() {}
    }
}
