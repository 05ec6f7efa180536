import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A helper with a fixed uid is used for two streams. */
public class HelperCalledTwice {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        clean(env.fromElements("a ")).print();
        clean(env.fromElements("b ")).print();
        env.execute();
    }

    static DataStream<String> clean(DataStream<String> in) {
        return in.map(String::trim).uid("clean"); // want error duplicate-uid
    }
}
