// flink: >=1.19

import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichFilterFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A base class's open calls the subclass's hook. */
public class SetByHookOfOpen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").filter(new IsWord()).print();
        env.execute();
    }
}

abstract class Prepared<T> extends RichFilterFunction<T> {
    @Override
    public void open(OpenContext context) {
        prepare();
    }

    abstract void prepare();
}

class IsWord extends Prepared<String> {
    private transient Pattern word;

    @Override
    void prepare() {
        word = Pattern.compile("\\w+");
    }

    @Override
    public boolean filter(String text) {
        return word.matcher(text).matches();
    }
}
