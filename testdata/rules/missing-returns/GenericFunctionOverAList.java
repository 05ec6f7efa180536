import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** Flink does not look into a list to bind a type variable. */
public class GenericFunctionOverAList {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a")
            .map(word -> (List<String>) new ArrayList<>(List.of(word)), Types.LIST(Types.STRING))
            .flatMap(new Flatten<>()) // want error missing-returns
            .print();
        env.execute();
    }

    static class Flatten<T> implements FlatMapFunction<List<T>, T> {
        @Override
        public void flatMap(List<T> items, Collector<T> out) {
            items.forEach(out::collect);
        }
    }
}
