// flink: >=1.18

import org.apache.flink.table.annotation.DataTypeHint;
import org.apache.flink.table.annotation.FunctionHint;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.functions.TableFunction;
import org.apache.flink.types.Row;

/** The hint names the columns of a table function. */
public class ColumnOfFunction {
    public static void main(String[] args) throws Exception {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.executeSql("CREATE TABLE visits (id INT, page STRING) WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
        tables.createTemporarySystemFunction("parts", Parts.class);
        tables.sqlQuery("SELECT id, part, depth FROM visits, LATERAL TABLE(parts(page))");
        tables.sqlQuery("SELECT a, p.b FROM visits, LATERAL TABLE(parts(page)) AS p (a, b)");
        tables.sqlQuery("SELECT segment FROM visits, LATERAL TABLE(parts(page))"); // want error sql-unknown-name `no column .segment`
    }

    @FunctionHint(output = @DataTypeHint("ROW<part STRING, depth INT>"))
    public static class Parts extends TableFunction<Row> {
        public void eval(String path) {
            collect(Row.of(path, 0));
        }
    }
}
