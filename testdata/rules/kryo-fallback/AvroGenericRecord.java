import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A GenericRecord has no schema in its type. */
public class AvroGenericRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea").filter(String::isEmpty).map(name -> record(name)).print(); // want warning kryo-fallback
        env.execute();
    }

    static GenericRecord record(String name) {
        return new GenericData.Record(SchemaBuilder.record("Item").fields().requiredString(name).endRecord());
    }
}
