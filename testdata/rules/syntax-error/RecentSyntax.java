// flink: >=1.18

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Records, text blocks, switch expressions and patterns all parse. */
public class RecentSyntax {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        record Size(int value) {}
        String label = """
                size
                """;
        env.fromElements(1, 2).map(n -> {
            Object size = new Size(n);
            return size instanceof Size s ? switch (s.value()) {
                case 1, 2 -> label + "small";
                default -> label + "large";
            } : "";
        }).print();
        env.execute();
    }
}
