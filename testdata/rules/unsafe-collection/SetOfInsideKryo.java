import java.util.Set;
import lombok.AllArgsConstructor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The Kryo of 2.x knows the JDK's immutable collections. */
public class SetOfInsideKryo {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").map(line -> new Basket(Set.of(line))).rebalance().print(); // want [<2.0] error unsafe-collection
        env.execute();
    }

    @AllArgsConstructor
    static class Basket {
        final Set<String> items;
    }
}
