// flink: >=1.19

import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichFilterFunction;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A base class asks for keyed state in open. */
public class StateInOpenOfBaseClass {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").filter(new FirstOnly()).print();
        env.execute();
    }
}

abstract class Remembering<T> extends RichFilterFunction<T> {
    protected transient MapState<String, Boolean> seen;

    @Override
    public void open(OpenContext context) {
        seen = getRuntimeContext().getMapState(new MapStateDescriptor<>("seen", String.class, Boolean.class)); // want error keyed-state-without-keyby
    }
}

class FirstOnly extends Remembering<String> {
    @Override
    public boolean filter(String word) throws Exception {
        return !seen.contains(word);
    }
}
