import java.util.zip.CRC32;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The fields of a Serializable superclass are shipped. */
public class FieldOfSerializableBase {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Checksum()).print(); // want error nonserializable-field
        env.execute();
    }
}

abstract class Summing<T> implements MapFunction<T, Long> {
    protected final CRC32 crc = new CRC32();
}

class Checksum extends Summing<String> {
    @Override
    public Long map(String text) {
        crc.update(text.length());
        return crc.getValue();
    }
}
