import java.util.List;
import lombok.AllArgsConstructor;
import lombok.Builder;
import lombok.NoArgsConstructor;
import lombok.Singular;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Lombok's builder makes an unmodifiable list of two or more items. */
public class LombokSingular {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> Basket.builder().item(line).item("bag").build()).print(); // want [<2.0] error unsafe-collection
        env.execute();
    }

    @Builder
    @NoArgsConstructor
    @AllArgsConstructor
    public static class Basket {
        @Singular public List<String> items;
    }
}
