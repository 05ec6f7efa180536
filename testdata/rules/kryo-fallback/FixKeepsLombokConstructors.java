import lombok.Data;
import lombok.Getter;
import lombok.NoArgsConstructor;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Without `final` Lombok would write no constructor with parameters, and main needs those. */
public class FixKeepsLombokConstructors {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").map(name -> new Item(name, 1)).print();
        env.fromElements("tea").map(name -> new Label(name)).print();
        env.fromElements("tea").map(name -> new Shelf()).print();
        env.execute();
    }

    @Data
    public static class Item { // want warning kryo-fallback
        private final String name;
        private final int count;
    }

    @Getter
    @RequiredArgsConstructor
    static class Label { // want warning kryo-fallback
        private final String text;
    }

    @NoArgsConstructor(access = AccessLevel.PRIVATE)
    public static class Shelf { // want warning kryo-fallback
        public int height;
    }
}
