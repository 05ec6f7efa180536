// not run: it needs a library

import com.example.platform.Platform;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A job of which a library builds some parts, and the arguments decide others. */
public class Unseen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> given = Platform.read(env);
        DataStream<String> lines = env.fromElements("a").uid(args[0]).union(given);
        if (args.length > 1) {
            lines = lines.map(String::trim);
        }
        Platform.write(lines.map(String::length).keyBy(n -> n));
        env.execute();
    }
}
