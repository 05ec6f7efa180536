import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A boxed field needs boxed accessors. */
public class PrimitiveAccessorsOfBoxedField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item { // want warning kryo-fallback
        private Double price = 0.0;

        public double getPrice() {
            return price;
        }

        public void setPrice(double price) {
            this.price = price;
        }
    }
}
