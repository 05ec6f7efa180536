import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A helper reads the stream before returns() gives its type. */
public class ReturnsAfterFirstUse {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        SingleOutputStreamOperator<Tuple2<String, Integer>> pairs = env.fromElements("a").map(word -> Tuple2.of(word, 1)); // want error missing-returns
        audit(pairs);
        pairs.returns(Types.TUPLE(Types.STRING, Types.INT)).print();
        env.execute();
    }

    static void audit(DataStream<?> stream) {
        stream.print("audit");
    }
}
