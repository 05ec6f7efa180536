import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The list is serializable, and its elements are not. */
public class CollectedFromAStream {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        List<Rule> rules = Stream.of("a", "b").map(Rule::new).collect(Collectors.toList());
        env.fromElements("a").filter(word -> rules.size() > 1).print(); // want error nonserializable-capture
        env.execute();
    }

    static class Rule {
        Rule(String text) {}
    }
}
