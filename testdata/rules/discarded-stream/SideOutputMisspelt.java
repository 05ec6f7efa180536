// throws: the side output is empty

import java.util.List;
import org.apache.flink.api.common.accumulators.ListAccumulator;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** The function emits to another id. */
public class SideOutputMisspelt {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        SingleOutputStreamOperator<Long> even = env.fromElements(1L, 2L).process(new Split());
        expect(results(even.getSideOutput(new OutputTag<>("odds", Types.LONG))).contains(1L)); // want warning discarded-stream
    }

    static final OutputTag<Long> ODD = new OutputTag<Long>("odd") {};

    public static class Split extends ProcessFunction<Long, Long> {
        @Override
        public void processElement(Long n, Context ctx, Collector<Long> out) {
            if (n % 2 == 0) {
                out.collect(n);
            } else {
                ctx.output(ODD, n);
            }
        }
    }

    static void expect(boolean holds) {
        if (!holds) {
            throw new IllegalStateException("the side output is empty");
        }
    }

    /** Runs the job, and returns the records of a stream. */
    static List<Long> results(DataStream<Long> stream) throws Exception {
        stream.map(new RichMapFunction<Long, Long>() {
            @Override
            public Long map(Long n) {
                if (getRuntimeContext().getAccumulator("results") == null) {
                    getRuntimeContext().addAccumulator("results", new ListAccumulator<Long>());
                }
                getRuntimeContext().getAccumulator("results").add(n);
                return n;
            }
        });
        List<Long> results = stream.getExecutionEnvironment().execute().getAccumulatorResult("results");
        return results == null ? List.of() : results;
    }
}
