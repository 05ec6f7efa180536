// flink: >=1.18

import java.util.List;
import java.util.stream.Stream;
import lombok.AllArgsConstructor;
import lombok.NoArgsConstructor;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** Stream.toList, unlike Collectors.toList, makes an immutable list. */
public class StreamToListEmitted {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea,jam").flatMap(new FlatMapFunction<String, Basket>() {
            @Override
            public void flatMap(String line, Collector<Basket> out) {
                out.collect(new Basket(Stream.of(line.split(",")).map(String::trim).toList())); // want [<2.0] error unsafe-collection
            }
        }).print();
        env.execute();
    }

    @NoArgsConstructor
    @AllArgsConstructor
    public static class Basket {
        public List<String> items;
    }
}
