import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each turn of the loop gives its operator the same uid. */
public class SameUidInLoop {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> orders = env.fromElements("eu:1", "us:2");
        for (String region : List.of("eu", "us")) {
            orders.filter(order -> order.startsWith(region)).uid("by-region").print(); // want error duplicate-uid
        }
        env.execute();
    }
}
