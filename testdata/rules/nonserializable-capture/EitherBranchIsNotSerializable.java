import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Whichever branch runs, the lambda captures a view of a collection. */
public class EitherBranchIsNotSerializable {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        Map<String, Integer> stock = new HashMap<>();
        stock.put("tea", 1);
        List<String> menu = new ArrayList<>(Arrays.asList("tea", "jam"));
        Collection<String> known = args.length > 0 ? stock.keySet() : menu.subList(0, 1);
        env.fromElements("tea").filter(item -> known.contains(item)).print(); // want error nonserializable-capture
        env.execute();
    }
}
