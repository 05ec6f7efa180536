import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import lombok.EqualsAndHashCode;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An inherited or generated hashCode will do, and so will an enum's name. */
public class ValidKeys {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.keyBy(word -> new Shop()).reduce(String::concat).print();
        words.keyBy(word -> new Till()).reduce(String::concat).print();
        words.keyBy(word -> TimeUnit.DAYS.name()).reduce(String::concat).print();
        words.keyBy(word -> Arrays.toString(word.split(","))).reduce(String::concat).print();
        env.execute();
    }

    public abstract static class Entity {
        public int id;

        @Override
        public int hashCode() {
            return id;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Entity && id == ((Entity) other).id;
        }
    }

    public static class Shop extends Entity {}

    @EqualsAndHashCode
    public static class Till {
        public int number;
    }
}
