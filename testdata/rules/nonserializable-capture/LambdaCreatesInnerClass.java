import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Creating an inner class in a lambda captures this. */
public class LambdaCreatesInnerClass {
    public static void main(String[] args) throws Exception {
        new LambdaCreatesInnerClass().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a", "b").map(word -> new Label(word).text).print(); // want error nonserializable-capture
        env.execute();
    }

    class Label {
        final String text;

        Label(String text) {
            this.text = text;
        }
    }
}
