import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.WindowedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;

/** The keys are for windows that never get a function, and were not meant for the sink. */
public class WindowLeftOver {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("tea", "coffee");
        WindowedStream<String, Integer, GlobalWindow> pairs = words.keyBy(String::length).countWindow(2);
        KeyedStream<String, String> byWord = words.keyBy(word -> word);
        WindowedStream<String, String, GlobalWindow> triples = byWord.countWindow(3);
        words.print();
        env.execute();
    }
}
