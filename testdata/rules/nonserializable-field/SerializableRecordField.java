// flink: >=1.18

import java.io.Serializable;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The record implements Serializable through an interface. */
public class SerializableRecordField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 9).filter(new Above(new Limit(5))).print();
        env.execute();
    }

    interface Setting extends Serializable {}

    record Limit(int value) implements Setting {}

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
