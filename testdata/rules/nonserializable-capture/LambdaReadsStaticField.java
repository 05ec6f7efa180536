import java.util.Optional;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A lambda that reads a static field, and an unbound reference, capture nothing. */
public class LambdaReadsStaticField {
    private static final Cleaner CLEANER = new Cleaner();

    public static void main(String[] args) throws Exception {
        new LambdaReadsStaticField().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Cleaner local = new Cleaner();
        String sample = local.clean(" x ");
        Stream.of("a ", "b ").map(text -> local.clean(text) + this).forEach(System.out::println);
        Optional.of("c ").map(local::clean).ifPresent(System.out::println);
        env.fromElements(" a", "b ").map(text -> CLEANER.clean(text) + sample).map(String::trim).print();
        env.execute();
    }

    static class Cleaner {
        String clean(String text) {
            return text.trim();
        }
    }
}
