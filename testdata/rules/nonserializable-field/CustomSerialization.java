import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectInputStream;
import java.io.ObjectOutput;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** An Externalizable and a writeObject each decide what is written. */
public class CustomSerialization {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Size()).map(new Hex()).print();
        env.execute();
    }

    public static class Size implements MapFunction<String, Integer>, Externalizable {
        private Charset charset = StandardCharsets.UTF_8;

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

    static class Hex implements MapFunction<Integer, String> {
        private ByteBuffer buffer = ByteBuffer.allocate(4);

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.writeInt(buffer.capacity());
        }

        private void readObject(ObjectInputStream in) throws IOException {
            buffer = ByteBuffer.allocate(in.readInt());
        }

        @Override
        public String map(Integer n) {
            return Integer.toHexString(buffer.putInt(0, n).get(3));
        }
    }
}
