import java.util.Optional;
import lombok.Setter;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A getter returns the field's own type. */
public class OptionalGetter {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item { // want warning kryo-fallback
        @Setter private String note;

        public Optional<String> getNote() {
            return Optional.ofNullable(note);
        }
    }
}
