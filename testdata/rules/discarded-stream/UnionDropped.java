// throws: the second stream is missing

import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** union returns a new stream. */
public class UnionDropped {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> numbers = env.fromElements(1L);
        numbers.union(env.fromElements(2L)); // want warning discarded-stream `union`
        expect(numbers.executeAndCollect(2).contains(2L));
    }

    static void expect(boolean holds) {
        if (!holds) {
            throw new IllegalStateException("the second stream is missing");
        }
    }
}
