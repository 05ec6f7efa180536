import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The constant names no field of the POJO. */
public class MaxOfUnknownField {
    private static final String FIELD = "amount";

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(new Sale()).keyBy(sale -> sale.item).countWindow(1).max(FIELD).print(); // want error invalid-key
        env.execute();
    }

    public static class Sale {
        public String item = "tea";
        public int count = 1;
    }
}
