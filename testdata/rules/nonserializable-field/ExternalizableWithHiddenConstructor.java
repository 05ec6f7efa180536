import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An Externalizable needs a public no-arg constructor. */
public class ExternalizableWithHiddenConstructor {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Size()).print(); // want error nonserializable-field
        env.execute();
    }

    public static class Size implements MapFunction<String, Integer>, Externalizable {
        private Charset charset = StandardCharsets.UTF_8;

        Size() {}

        @Override
        public void writeExternal(ObjectOutput out) throws IOException {
            out.writeUTF(charset.name());
        }

        @Override
        public void readExternal(ObjectInput in) throws IOException {
            charset = Charset.forName(in.readUTF());
        }

        @Override
        public Integer map(String text) {
            return text.getBytes(charset).length;
        }
    }
}
