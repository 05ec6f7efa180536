import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Tags that take their type as an argument are no anonymous classes. */
public class TypedTagsInMap {
    public static void main(String[] args) throws Exception {
        new TypedTagsInMap().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Map<String, OutputTag<String>> tags = new HashMap<>();
        for (String region : new String[] {"eu", "us"}) {
            tags.put(region, new OutputTag<>(region, Types.STRING));
        }
        OutputTag<String> all = new OutputTag<String>("all") {};
        env.fromElements("eu", "us").process(new ProcessFunction<String, String>() {
            @Override
            public void processElement(String region, Context ctx, Collector<String> out) {
                ctx.output(tags.get(region), region);
                ctx.output(all, region);
            }
        }).getSideOutput(all).print();
        env.execute();
    }
}
