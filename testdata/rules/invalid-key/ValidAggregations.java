import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Positions and names that exist, on types that the aggregation takes. */
public class ValidAggregations {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(Tuple2.of("tea", 1), Tuple2.of("tea", 2)).keyBy(pair -> pair.f0).sum(1).keyBy(pair -> pair.f1).max(0).keyBy(pair -> pair.f0).minBy("f1").print();
        env.fromElements(1L, 2L).keyBy(n -> n % 2).sum(0).print();
        env.fromElements(new Refund()).keyBy(refund -> refund.item).sum("count").print();
        env.fromElements(Tuple2.of("tea", new Sale())).keyBy(pair -> pair.f0).sum("f1.count").print();
        env.execute();
    }

    public static class Sale {
        public String item = "tea";
        public int count = 1;
    }

    public static class Refund extends Sale {}
}
