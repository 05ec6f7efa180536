import java.io.StringWriter;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The end of the try clears the field. */
public class ClosedBeforeItIsShipped {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Logged logged = new Logged();
        try (logged) {
            logged.log.write("warm-up");
        }
        env.fromElements("a").map(logged).print();
        env.execute();
    }

    static class Logged implements MapFunction<String, String>, AutoCloseable {
        StringWriter log = new StringWriter();

        @Override
        public String map(String word) {
            return word;
        }

        @Override
        public void close() {
            log = null;
        }
    }
}
