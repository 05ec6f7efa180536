import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A template method's lambda calls an instance method of its base class. */
public class LambdaCallsInheritedMethod {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        new Pricing().start(env);
        env.execute();
    }
}

abstract class Pipeline {
    void start(StreamExecutionEnvironment env) {
        define(env.fromElements(3, 4)).print();
    }

    int tax(int net) {
        return net / 5;
    }

    abstract DataStream<Integer> define(DataStream<Integer> in);
}

class Pricing extends Pipeline {
    @Override
    public DataStream<Integer> define(DataStream<Integer> in) {
        return in.map(net -> net + tax(net)); // want error nonserializable-capture
    }
}
