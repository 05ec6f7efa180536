import lombok.Getter;
import lombok.Setter;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.specific.SpecificRecordBase;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A specific record goes to Avro's serializer, though its fields would not pass in a POJO. */
public class AvroSpecificRecord {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item extends SpecificRecordBase {
        public static final Schema SCHEMA$ = SchemaBuilder.record("Item").namespace(AvroSpecificRecord.class.getName() + "$")
                .fields().requiredString("name").endRecord();
        @Getter @Setter private CharSequence name = "tea";

        @Override
        public Schema getSchema() {
            return SCHEMA$;
        }

        @Override
        public Object get(int field) {
            return name;
        }

        @Override
        public void put(int field, Object value) {
            name = (CharSequence) value;
        }
    }
}
