// flink: >=1.18
import java.io.Serializable;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A record is read through its canonical constructor. */
public class SetByARecordsConstructor {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Tagged(new Prefix())).print();
        env.execute();
    }

    static class Prefix implements Serializable {
        transient String text;
    }

    record Tagged(Prefix prefix) implements MapFunction<String, String> {
        Tagged {
            prefix.text = "> ";
        }

        @Override
        public String map(String word) {
            return prefix.text.concat(word);
        }
    }
}
