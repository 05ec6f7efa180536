import lombok.AllArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A subclass behind a POJO type goes to Kryo if it is no POJO itself. */
public class SubclassIsNoPojo {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("card").map(kind -> (Payment) new Card("1234")).keyBy(payment -> payment.cents).print();
        env.execute();
    }

    public static class Payment {
        public long cents;
    }

    @AllArgsConstructor
    public static class Card extends Payment { // want warning kryo-fallback
        public String number;
    }
}
