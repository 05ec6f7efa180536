// flink: >=1.19

import java.security.MessageDigest;
import java.util.StringJoiner;
import java.util.zip.CRC32;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each field moves into the one open(), after those that it is made from. */
public class FixMovesCreationToOpen {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.map(new Checksum(",")).print(); // want error nonserializable-field
        words.map(new Digest()).print(); // want error nonserializable-field
        env.execute();
    }

    static class Checksum extends RichMapFunction<String, String> {
        private final CRC32 crc = new CRC32();
        private final StringJoiner seen = new StringJoiner(separator())
                .add("start");
        private final String separator;

        Checksum(String separator) {
            this.separator = separator;
        }

        static String separator() {
            return ";";
        }

        @Override
        public String map(String word) {
            crc.update(word.length());
            return seen.add(word) + separator + crc.getValue();
        }
    }

    static class Digest extends RichMapFunction<String, Integer> {
        private final MessageDigest digest;

        Digest() throws Exception {
            digest = MessageDigest.getInstance("SHA-256");
        }

        @Override
        public void open(OpenContext context) throws Exception {
            super.open(context);
            digest.reset();
        }

        @Override
        public Integer map(String word) {
            return digest.digest(word.getBytes()).length;
        }
    }
}
