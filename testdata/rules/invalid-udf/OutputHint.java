// flink: >=1.18

import org.apache.flink.table.annotation.DataTypeHint;
import org.apache.flink.table.annotation.FunctionHint;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.functions.TableFunction;
import org.apache.flink.types.Row;

/** A hint for the output leaves the parameters as they are declared. */
public class OutputHint {
    public static void main(String[] args) throws Exception {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.executeSql("CREATE TABLE visits (id INT, page STRING) WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
        tables.createTemporarySystemFunction("parts", Parts.class);
        tables.sqlQuery("SELECT part FROM visits, LATERAL TABLE(parts(id))"); // want error invalid-udf `takes \(INT\)`
    }

    @FunctionHint(output = @DataTypeHint("ROW<part STRING, depth INT>"))
    public static class Parts extends TableFunction<Row> {
        public void eval(String path) {
            collect(Row.of(path, 0));
        }
    }
}
