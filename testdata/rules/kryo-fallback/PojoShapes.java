import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Date;
import java.util.Optional;
import java.util.UUID;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Either;

/** Every class here meets the conditions of a POJO. */
public class PojoShapes {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").map(name -> new Item()).keyBy(item -> item.name).reduce((a, b) -> a).print();
        env.execute();
    }

    public enum Size { SMALL, LARGE }

    public static class Base<T> {
        public T id;
    }

    public static class Item extends Base<Long> {
        private static final UUID BATCH = UUID.randomUUID();
        public final String name = "tea";
        public Size size = Size.SMALL;
        public int[][] shelves = {{1}};
        public Tuple2<String, Instant> sold = Tuple2.of("till", Instant.EPOCH);
        public Either<String, Long> code = Either.Left("none");
        public Date made = new Date(0);
        public Timestamp checked = new Timestamp(0);
        public BigDecimal price = BigDecimal.ONE;
        public BigInteger stock = BigInteger.TEN;
        private transient Optional<String> cached;
        private int count;
        private String unit_name;
        private long weight;

        public int count() {
            return count;
        }

        public Item setCount(int count) {
            this.count = count;
            return this;
        }

        public String getUNITName() {
            return unit_name;
        }

        public void setUnitName(String unit) {
            unit_name = unit;
        }

        public Long getWeight() {
            return weight;
        }

        public void setWeight(Long weight) {
            this.weight = weight;
        }
    }
}
