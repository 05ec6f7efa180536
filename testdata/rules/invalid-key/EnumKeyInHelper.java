import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An enum's hash differs from one JVM to the next. */
public class EnumKeyInHelper {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        totals(env.fromElements(1, 200), amount -> amount > 100 ? Size.LARGE : Size.SMALL);
        env.execute();
    }

    public enum Size { SMALL, LARGE }

    static void totals(DataStream<Integer> amounts, KeySelector<Integer, Size> size) {
        amounts.keyBy(size).sum(0).print(); // want error invalid-key
    }
}
