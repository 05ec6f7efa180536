import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The compiler drops the only read of the outer instance. */
public class ReadBehindAConstant {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new ReadBehindAConstant().echo()).print();
        env.execute();
    }

    private static final boolean DEBUG = false;
    private String label = "seen ";

    MapFunction<String, String> echo() {
        return new MapFunction<String, String>() {
            @Override
            public String map(String word) {
                if (DEBUG) {
                    System.out.println(label + word);
                }
                return word;
            }
        };
    }
}
