import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.evictors.Evictor;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.streaming.runtime.operators.windowing.TimestampedValue;

/** Flink does not clean an evictor. */
public class InnerEvictor {
    public static void main(String[] args) throws Exception {
        new InnerEvictor().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).keyBy(n -> n % 2).countWindow(1).evictor(new KeepAll()).reduce(Integer::sum).print(); // want error nonserializable-capture
        env.execute();
    }

    class KeepAll implements Evictor<Integer, GlobalWindow> {
        @Override
        public void evictBefore(Iterable<TimestampedValue<Integer>> all, int size, GlobalWindow window, EvictorContext ctx) {}

        @Override
        public void evictAfter(Iterable<TimestampedValue<Integer>> all, int size, GlobalWindow window, EvictorContext ctx) {}
    }
}
