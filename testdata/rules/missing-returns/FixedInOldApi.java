// flink: <2.0

import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStreamSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.SourceFunction;

/** A source stays a DataStreamSource, which it would not after returns(). */
public class FixedInOldApi {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStreamSource<String> words = env.addSource(new Once<>("a"), "once"); // want error missing-returns
        words.flatMap((word, out) -> { // want error missing-returns
                    out.collect(new Tuple2<String, Integer>(word, 1));
                })
                .keyBy(0)
                .sum(1)
                .print();
        env.execute();
    }

    static class Once<T> implements SourceFunction<T> {
        private final T item;

        Once(T item) {
            this.item = item;
        }

        @Override
        public void run(SourceContext<T> context) {
            context.collect(item);
        }

        @Override
        public void cancel() {}
    }
}
