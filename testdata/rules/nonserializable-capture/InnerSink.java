// flink: >=2.0

import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Flink does not clean the argument of sinkTo. */
public class InnerSink {
    public static void main(String[] args) throws Exception {
        new InnerSink().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a", "b").sinkTo(new Discard()); // want error nonserializable-capture
        env.execute();
    }

    class Discard implements Sink<String> {
        @Override
        public SinkWriter<String> createWriter(WriterInitContext context) {
            return new Writer();
        }
    }

    static class Writer implements SinkWriter<String> {
        @Override
        public void write(String line, Context context) {}

        @Override
        public void flush(boolean endOfInput) {}

        @Override
        public void close() {}
    }
}
