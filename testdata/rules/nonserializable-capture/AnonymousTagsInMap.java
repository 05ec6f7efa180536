import java.util.HashMap;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** The cleaner does not look into a map, so the anonymous tags in it keep their outer instance. */
public class AnonymousTagsInMap {
    public static void main(String[] args) throws Exception {
        new AnonymousTagsInMap().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Map<String, OutputTag<String>> tags = new HashMap<>();
        for (String region : new String[] {"eu", "us"}) {
            tags.put(region, new OutputTag<String>(region) {});
        }
        env.fromElements("eu", "us").process(new ProcessFunction<String, String>() { // want error nonserializable-capture
            @Override
            public void processElement(String region, Context ctx, Collector<String> out) {
                ctx.output(tags.get(region), region);
            }
        }).print();
        env.execute();
    }
}
