import java.util.zip.CRC32;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The fields of a superclass that is not Serializable are skipped, and its constructor runs again. */
public class FieldOfPlainBase {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(new Checksum()).print();
        env.execute();
    }
}

abstract class Summing {
    protected final CRC32 crc = new CRC32();
}

class Checksum extends Summing implements MapFunction<String, Long> {
    @Override
    public Long map(String text) {
        crc.update(text.length());
        return crc.getValue();
    }
}
