import lombok.Data;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A final field puts an argument in the constructor that Lombok makes. */
public class LombokDataWithFinalField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").map(name -> Tuple2.of(name, new Item(name))).returns(new TypeHint<Tuple2<String, Item>>() {}).print();
        env.execute();
    }

    @Data
    public static class Item { // want warning kryo-fallback
        private final String name;
        private int count;
    }
}
