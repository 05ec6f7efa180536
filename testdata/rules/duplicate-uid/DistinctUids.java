import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The uids differ, are replaced, lie on exclusive branches, or belong to separate jobs. */
public class DistinctUids {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> orders = env.fromElements("eu:1", "us:2").uid("orders");
        for (String region : List.of("eu", "us")) {
            orders.filter(order -> order.startsWith(region)).name("filter").uid("by-" + region).print();
        }
        orders.map(String::trim).uid("orders").uid("trim").print();
        if (args.length > 0) {
            orders.print().uid("out");
        } else {
            orders.print("orders").uid("out");
        }
        env.execute();
        env.fromElements("again").uid("orders").print();
        env.execute();
    }
}
