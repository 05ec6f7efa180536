// flink: >=1.15 <2.0
import java.util.stream.*;
import org.apache.flink.api.connector.sink2.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** sinkTo does not clean, so the job does. The JDK has a hidden Sink that the first import must not bring in. */
public class SinkCleanedByHand {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").sinkTo(env.clean(new SinkCleanedByHand().sink()));
        env.execute();
    }

    Sink<String> sink() {
        return new Sink<String>() {
            @Override
            public SinkWriter<String> createWriter(InitContext context) {
                return new Quiet();
            }
        };
    }

    static class Quiet implements SinkWriter<String> {
        public void write(String word, Context context) {}

        public void flush(boolean end) {}

        public void close() {}
    }
}
