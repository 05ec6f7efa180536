import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A TypeHint cannot capture a type variable. */
public class ReturnsHintOverVariable {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        counted(env.fromElements("a")).print();
        env.execute();
    }

    static <T> DataStream<Tuple2<T, Integer>> counted(DataStream<T> in) {
        return in.map(value -> Tuple2.of(value, 1)).returns(new TypeHint<Tuple2<T, Integer>>() {}); // want error missing-returns
    }
}
