// flink: >=1.14

import java.lang.reflect.Type;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInfo;
import org.apache.flink.api.common.typeinfo.TypeInfoFactory;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A factory named by TypeInfo replaces Flink's analysis of a class or a field. */
public class TypeInfoAnnotations {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item {
        @TypeInfo(Tags.class)
        public List<String> tags = new ArrayList<>();
        public Batch batch = new Batch();
    }

    @TypeInfo(Batches.class)
    public static class Batch {
        public LocalDate made = LocalDate.of(2024, 1, 1);
    }

    public static class Tags extends TypeInfoFactory<List<String>> {
        @Override
        public TypeInformation<List<String>> createTypeInfo(Type type, Map<String, TypeInformation<?>> arguments) {
            return Types.LIST(Types.STRING);
        }
    }

    public static class Batches extends TypeInfoFactory<Batch> {
        @Override
        public TypeInformation<Batch> createTypeInfo(Type type, Map<String, TypeInformation<?>> arguments) {
            return Types.POJO(Batch.class, Map.of("made", Types.LOCAL_DATE));
        }
    }
}
