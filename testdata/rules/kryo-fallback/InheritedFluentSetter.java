import lombok.Getter;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A setter may return its own class, but not a superclass. */
public class InheritedFluentSetter {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Named {
        @Getter private String name;

        public Named setName(String name) {
            this.name = name;
            return this;
        }
    }

    public static class Item extends Named {} // want warning kryo-fallback
}
