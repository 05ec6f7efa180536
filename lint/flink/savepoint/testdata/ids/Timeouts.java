// flink: <2.0

import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.cep.CEP;
import org.apache.flink.cep.PatternSelectFunction;
import org.apache.flink.cep.PatternTimeoutFunction;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Flink adds a parallel map that merges the matches and the timeouts, so no generated id is sure. */
public class Timeouts {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(2);
        DataStream<Integer> numbers = env.fromElements(1, 2);
        Pattern<Integer, Integer> any = Pattern.begin("any");
        CEP.pattern(numbers.keyBy(n -> n), any).inProcessingTime().select(match -> "match", Types.STRING).setParallelism(2).print();
        CEP.pattern(numbers, any).inProcessingTime().select(new Outcome(), new Outcome()).setParallelism(2).print();
        CEP.pattern(numbers, any).inProcessingTime().select(new Outcome(), new Outcome()).forward().print();
        env.execute();
    }

    static class Outcome implements PatternTimeoutFunction<Integer, String>, PatternSelectFunction<Integer, String> {
        @Override
        public String timeout(Map<String, List<Integer>> match, long time) {
            return "late";
        }

        @Override
        public String select(Map<String, List<Integer>> match) {
            return "match";
        }
    }
}
