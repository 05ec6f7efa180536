import lombok.AllArgsConstructor;
import lombok.NoArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An abstract POJO's subclasses get POJO serializers. */
public class AbstractBaseWithPojoSubclass {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("card").map(kind -> (Payment) new Card("1234")).keyBy(payment -> payment.cents).print();
        env.execute();
    }

    public abstract static class Payment {
        public long cents;
    }

    @NoArgsConstructor
    @AllArgsConstructor
    public static class Card extends Payment {
        public String number;
    }
}
