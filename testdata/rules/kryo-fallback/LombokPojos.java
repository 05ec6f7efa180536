import lombok.AllArgsConstructor;
import lombok.Builder;
import lombok.Data;
import lombok.Getter;
import lombok.NoArgsConstructor;
import lombok.Setter;
import lombok.experimental.Accessors;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Lombok's accessors and constructors make these classes POJOs. */
public class LombokPojos {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    @Data
    @Builder
    @NoArgsConstructor
    @AllArgsConstructor
    public static class Item {
        private Price price;
        private Shelf shelf;
        private boolean fresh;
    }

    @Getter
    @Setter
    public static class Price {
        private long cents;
    }

    @Data
    @Accessors(chain = true)
    public static class Shelf {
        private int row;
    }
}
