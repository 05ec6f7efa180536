import java.util.Arrays;
import java.util.List;
import lombok.AllArgsConstructor;
import lombok.NoArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Kryo carries Arrays.asList and keeps it fixed-size; the list serializer of 2.x makes it an ArrayList. */
public class AsListInRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> new Basket(Arrays.asList(line.split(",")))).print(); // want [<2.0] warning unsafe-collection // want [>=2.0] note unsafe-collection
        env.execute();
    }

    @NoArgsConstructor
    @AllArgsConstructor
    public static class Basket {
        public List<String> items;
    }
}
