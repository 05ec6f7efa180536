import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;

/** returns() works after other settings, through a variable, and in a helper's caller. */
public class RescuedByReturns {
    private static final TypeInformation<Tuple2<String, Integer>> PAIR = Types.TUPLE(Types.STRING, Types.INT);

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> lines = env.fromElements("a b", "c");
        lines.map(line -> Tuple2.of(line, 1)).name("pair").uid("pair").setParallelism(1).returns(PAIR).print();
        SingleOutputStreamOperator<String> words = lines.flatMap((line, out) -> out.collect(line));
        words.returns(String.class);
        words.print();
        pairs(lines).returns(new TypeHint<Tuple2<String, Integer>>() {}).print();
        lines.map(line -> Tuple2.of(line, 2), PAIR).print();
        AsyncFunction<String, Integer> length = (line, result) -> result.complete(List.of(line.length()));
        AsyncDataStream.orderedWait(lines, length, 1, TimeUnit.MINUTES).returns(Types.INT).print();
        env.execute();
    }

    static SingleOutputStreamOperator<Tuple2<String, Integer>> pairs(DataStream<String> lines) {
        return lines.map(line -> Tuple2.of(line, line.length()));
    }
}
