// not run: it needs a library

import com.acme.platform.Platform;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Unseen code gets the keyed stream, and the context. */
public class HandedToLibrary {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.fromElements(1L, 2L);
        Platform.store(numbers.keyBy(n -> n));
        numbers.process(new Split()).getSideOutput(ODD).print();
        env.execute();
    }

    static final OutputTag<Long> ODD = new OutputTag<Long>("odd") {};

    public static class Split extends ProcessFunction<Long, Long> {
        @Override
        public void processElement(Long n, Context ctx, Collector<Long> out) {
            if (n % 2 == 0) {
                out.collect(n);
            } else {
                Platform.reject(ctx, n);
            }
        }
    }
}
