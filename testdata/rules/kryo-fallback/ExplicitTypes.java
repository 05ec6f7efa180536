import java.time.LocalDate;
import java.util.ArrayList;
import lombok.AllArgsConstructor;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.types.Row;

/** Explicit type information, and rows given to fromElements, need no Kryo; nor does a class that stays in a function. */
public class ExplicitTypes {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Row> rows = env.fromElements(Row.of("tea", 1), Row.of("jam", 2));
        rows.map(row -> Row.of(row.getField(0))).returns(Types.ROW(Types.STRING)).print();
        rows.map(row -> LocalDate.of(2024, 1, 1)).returns(Types.LOCAL_DATE).print();
        rows.map(row -> new Scratch(row.toString()).text).print();
        rows.keyBy(row -> row.getArity()).map(new RichMapFunction<Row, String>() {
            @Override
            public String map(Row row) throws Exception {
                getRuntimeContext().getState(new ValueStateDescriptor<>("seen", Types.LIST(Types.STRING))).update(new ArrayList<>());
                return "seen";
            }
        }).print();
        env.execute();
    }

    @AllArgsConstructor
    private static class Scratch {
        final String text;
    }
}
