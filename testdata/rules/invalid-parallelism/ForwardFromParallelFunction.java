// flink: <2.0

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.source.ParallelSourceFunction;

/** A source function that is parallel takes the default of its environment. */
public class ForwardFromParallelFunction {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(2);
        env.addSource(new Once()).forward().print().setParallelism(1); // want error invalid-parallelism `from parallelism 2 to 1`
        env.execute();
    }

    static class Once implements ParallelSourceFunction<Long> {
        @Override
        public void run(SourceContext<Long> context) {
            context.collect(1L);
        }

        @Override
        public void cancel() {}
    }
}
