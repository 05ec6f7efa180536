import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** The cleaner does not look into inherited fields. */
public class AnonymousTagInInheritedField {
    public static void main(String[] args) throws Exception {
        new AnonymousTagInInheritedField().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").process(new RejectAll(new OutputTag<String>("rejected") {})).print(); // want error nonserializable-capture
        env.execute();
    }
}

abstract class Validator extends ProcessFunction<String, String> {
    protected final OutputTag<String> rejected;

    Validator(OutputTag<String> rejected) {
        this.rejected = rejected;
    }
}

class RejectAll extends Validator {
    RejectAll(OutputTag<String> rejected) {
        super(rejected);
    }

    @Override
    public void processElement(String line, Context ctx, Collector<String> out) {
        ctx.output(rejected, line);
    }
}
