// flink: >=1.18

import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.functions.ScalarFunction;

/** The function has another name than the query calls. */
public class MisspeltFunction {
    public static void main(String[] args) throws Exception {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.executeSql("CREATE TABLE visits (id INT, page STRING) WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
        tables.createTemporarySystemFunction("page_size", Size.class);
        tables.sqlQuery("SELECT pagesize(page) FROM visits"); // want error sql-unknown-name `no function .pagesize`
    }

    public static class Size extends ScalarFunction {
        public int eval(String text) {
            return text.length();
        }
    }
}
