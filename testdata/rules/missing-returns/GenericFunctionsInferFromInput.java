import lombok.RequiredArgsConstructor;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.api.java.typeutils.ResultTypeQueryable;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.functions.co.CoProcessFunction;
import org.apache.flink.util.Collector;

/** A generic function's variables come from its input, or from ResultTypeQueryable. */
public class GenericFunctionsInferFromInput {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.map(new Count<>()).process(new Pass<>()).print();
        env.fromElements(1).connect(words).process(new Second<>()).print();
        words.map(new Parse<>(Types.INT)).print();
        words.keyBy(word -> word).process(new KeyedPass<>()).returns(Types.STRING).print();
        env.execute();
    }

    static class Count<T> implements MapFunction<T, Tuple2<T, Long>> {
        @Override
        public Tuple2<T, Long> map(T value) {
            return Tuple2.of(value, 1L);
        }
    }

    static class Pass<T> extends ProcessFunction<T, T> {
        @Override
        public void processElement(T value, Context ctx, Collector<T> out) {
            out.collect(value);
        }
    }

    static class KeyedPass<K, T> extends KeyedProcessFunction<K, T, T> {
        @Override
        public void processElement(T value, Context ctx, Collector<T> out) {
            out.collect(value);
        }
    }

    static class Second<A, B> extends CoProcessFunction<A, B, B> {
        @Override
        public void processElement1(A value, Context ctx, Collector<B> out) {}

        @Override
        public void processElement2(B value, Context ctx, Collector<B> out) {
            out.collect(value);
        }
    }

    @RequiredArgsConstructor
    static class Parse<T> implements MapFunction<String, T>, ResultTypeQueryable<T> {
        private final TypeInformation<T> type;

        @Override
        public T map(String text) {
            return type.getTypeClass().cast(text.length());
        }

        @Override
        public TypeInformation<T> getProducedType() {
            return type;
        }
    }
}
