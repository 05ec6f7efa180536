// flink: <2.0
import java.util.concurrent.atomic.AtomicLong;
import org.apache.flink.api.common.io.OutputFormat;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.OutputFormatSinkFunction;

/** A gauge is read after open(). A format that both a subclass and Flink's wrapper hold is one object in the task. */
public class SetBeforeTheCallbackRuns {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Counted()).addSink(new Prepared(new Prefixed()));
        env.execute();
    }

    static class Counted extends RichMapFunction<String, String> {
        private transient AtomicLong count;

        @Override
        public void open(Configuration parameters) {
            getRuntimeContext().getMetricGroup().gauge("count", (Gauge<Long>) () -> count.get());
            count = new AtomicLong();
        }

        @Override
        public String map(String word) {
            return word + count.incrementAndGet();
        }
    }

    static class Prepared extends OutputFormatSinkFunction<String> {
        private final Prefixed prefixed;

        Prepared(Prefixed prefixed) {
            super(prefixed);
            this.prefixed = prefixed;
        }

        @Override
        public void open(Configuration parameters) throws Exception {
            prefixed.prefix = "> ";
            super.open(parameters);
        }
    }

    static class Prefixed implements OutputFormat<String> {
        transient String prefix;

        public void configure(Configuration parameters) {}

        public void open(int task, int tasks) {}

        public void writeRecord(String record) {
            System.out.println(prefix.concat(record));
        }

        public void close() {}
    }
}
