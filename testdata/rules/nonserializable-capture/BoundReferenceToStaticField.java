import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A bound method reference captures its receiver, even one read from a static field. */
public class BoundReferenceToStaticField {
    private static final Cleaner CLEANER = new Cleaner();

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(" a", "b ").map(CLEANER::clean).print(); // want error nonserializable-capture
        env.execute();
    }

    static class Cleaner {
        String clean(String text) {
            return text.trim();
        }
    }
}
