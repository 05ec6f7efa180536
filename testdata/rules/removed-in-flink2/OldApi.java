// not run: does not compile on 2.x

import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.restartstrategy.RestartStrategies; // want warning removed-in-flink2 `RestartStrategies`
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.api.java.utils.ParameterTool; // want warning removed-in-flink2 `ParameterTool`
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.time.*;

/** A class is reported once in a file, and a member at each use. */
public class OldApi {
    public static void main(String[] args) throws Exception {
        ParameterTool parameters = ParameterTool.fromArgs(args);
        Configuration conf = new Configuration();
        conf.setInteger("rest.port", parameters.getInt("port")); // want warning removed-in-flink2 `Configuration.setInteger`
        conf.setString("taskmanager.network.numberOfBuffers", "4096"); // want warning removed-in-flink2 `the key`
        Object heap = TaskManagerOptions.TASK_MANAGER_HEAP_MEMORY; // want warning removed-in-flink2 `TASK_MANAGER_HEAP_MEMORY`
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(conf);
        env.setRestartStrategy(RestartStrategies.noRestart()); // want warning removed-in-flink2 `setRestartStrategy`
        env.fromElements(Tuple2.of("tea", 1))
                .keyBy(0) // want warning removed-in-flink2 `keyBy\(int...\)`
                .window(TumblingProcessingTimeWindows.of(Time.seconds(5))) // want warning removed-in-flink2 `Time`
                .sum(1)
                .print();
        env.execute();
    }

    static class Numbered extends RichMapFunction<String, String> {
        @Override
        public void open(Configuration parameters) {} // want [<2.0] warning removed-in-flink2 `open\(Configuration\)`

        @Override
        public String map(String word) {
            return getRuntimeContext().getIndexOfThisSubtask() + word; // want warning removed-in-flink2 `getIndexOfThisSubtask`
        }
    }
}
