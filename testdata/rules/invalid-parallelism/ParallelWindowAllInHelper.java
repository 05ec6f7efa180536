import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** windowAll runs as one subtask. */
public class ParallelWindowAllInHelper {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        tuned(env.fromElements(1, 2).countWindowAll(2).sum(0), "total").print();
        env.execute();
    }

    static <T> DataStream<T> tuned(SingleOutputStreamOperator<T> operator, String name) {
        return operator.name(name).setParallelism(4); // want error invalid-parallelism
    }
}
