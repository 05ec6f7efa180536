// flink: <2.0

import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A Tuple2 has positions 0 and 1. */
public class KeyPositionOutOfRange {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(Tuple2.of("tea", 1), Tuple2.of("tea", 2)).keyBy(2).sum(1).print(); // want error invalid-key
        env.execute();
    }
}
