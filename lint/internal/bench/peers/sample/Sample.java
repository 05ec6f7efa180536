import java.sql.Connection;
import java.util.List;
import org.apache.flink.api.common.functions.RichFlatMapFunction;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** One match for each rule of a peer, each beside a near twin that is none. */
public class Sample {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment();
        env.fromElements("a").map(word -> Tuple2.of(word, 1)).print();
        env.fromElements("a").map(word -> Tuple2.of(word, 1)).returns(Sample.pair()).print();
        env.execute();
    }

    static class Lookup extends RichFlatMapFunction<String, List<String>> {
        private Connection shipped;
        private transient Connection kept;

        Lookup() {
            getRuntimeContext();
        }

        @Override
        public void flatMap(String word, Collector<List<String>> out) {
            getRuntimeContext();
            out.collect(List.of(word));
            List.of(word);
        }
    }
}
