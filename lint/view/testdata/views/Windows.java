// flink: >=1.19

import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.ProcessJoinFunction;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.util.Collector;

/** The operators for which Flink keeps state of its own accord. */
public class Windows {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> times = env.fromSequence(1, 9)
            .assignTimestampsAndWatermarks(WatermarkStrategy.<Long>forMonotonousTimestamps().withTimestampAssigner((n, last) -> n));
        DataStream<Tuple2<String, Long>> pairs = times.map(n -> Tuple2.of("k", n)).returns(Types.TUPLE(Types.STRING, Types.LONG));
        TumblingEventTimeWindows second = TumblingEventTimeWindows.of(Duration.ofSeconds(1));

        times.keyBy(n -> n % 2).window(second).aggregate(new Mean()).uid("mean").sinkTo(new DiscardingSink<>()).uid("out").name("nowhere");
        pairs.countWindowAll(2).sum(1).print();
        times.join(pairs).where(n -> n).equalTo(pair -> pair.f1).window(second).apply((n, pair) -> pair.f0).print();
        times.keyBy(n -> n).intervalJoin(times.keyBy(n -> n + 1)).between(Duration.ZERO, Duration.ofSeconds(1)).process(new Gap()).print();
        CEP.pattern(times, Pattern.begin("any")).select(match -> match.size()).print();
        env.execute();
    }

    static class Mean implements AggregateFunction<Long, long[], Double> {
        @Override
        public long[] createAccumulator() { return new long[2]; }

        @Override
        public long[] add(Long n, long[] sum) { return new long[] {sum[0] + n, sum[1] + 1}; }

        @Override
        public long[] merge(long[] a, long[] b) { return new long[] {a[0] + b[0], a[1] + b[1]}; }

        @Override
        public Double getResult(long[] sum) { return (double) sum[0] / sum[1]; }
    }

    static class Gap extends ProcessJoinFunction<Long, Long, Long> {
        @Override
        public void processElement(Long left, Long right, Context context, Collector<Long> out) {
            out.collect(right - left);
        }
    }
}
