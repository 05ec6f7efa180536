// flink: <2.0
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.util.keys.KeySelectorUtil;

/** The selector is given the type of its input, an array, and keys by a tuple. */
public class LibraryKeySelector {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<int[]> rows = env.fromSequence(1, 4).map(n -> new int[] {n.intValue()});
        rows.keyBy(KeySelectorUtil.getSelectorForArray(new int[] {0}, rows.getType())).print();
        env.execute();
    }
}
