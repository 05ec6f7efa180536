// not run: does not compile

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** One parenthesis too many. */
public class StrayParenthesis {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).map(n -> n + 1)).print(); // want warning syntax-error
        env.execute();
    }
}
