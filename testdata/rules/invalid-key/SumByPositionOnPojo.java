import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A POJO's fields have no positions. */
public class SumByPositionOnPojo {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(new Sale()).keyBy(sale -> sale.item).sum(1).print(); // want error invalid-key
        env.execute();
    }

    public static class Sale {
        public String item = "tea";
        public int count = 1;
    }
}
