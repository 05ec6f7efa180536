import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A base class's constructor calls the method that asks for the context. */
public class InHookCalledByBaseConstructor {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Tally()).print();
        env.execute();
    }
}

abstract class Measured extends RichMapFunction<String, String> {
    Measured() {
        register();
    }

    abstract void register();
}

class Tally extends Measured {
    @Override
    void register() {
        getRuntimeContext().addAccumulator("words", new LongCounter()); // want error runtime-context-too-early
    }

    @Override
    public String map(String word) {
        return word;
    }
}
