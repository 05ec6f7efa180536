// flink: >=1.18

import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A record is not Serializable unless it says so. */
public class PlainRecordField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 9).filter(new Above(new Limit(5))).print(); // want error nonserializable-field
        env.execute();
    }

    record Limit(int value) {}

    static class Above implements FilterFunction<Integer> {
        private final Limit limit;

        Above(Limit limit) {
            this.limit = limit;
        }

        @Override
        public boolean filter(Integer n) {
            return n > limit.value();
        }
    }
}
