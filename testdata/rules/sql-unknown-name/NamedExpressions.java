// flink: >=1.18

import static org.apache.flink.table.api.Expressions.$;

import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;

/** A select has only the columns that it names. */
public class NamedExpressions {
    public static void main(String[] args) throws Exception {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.executeSql("CREATE TABLE visits (id INT, page STRING, ts TIMESTAMP(3)) WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
        tables.createTemporaryView("hits", tables.from("visits").groupBy($("page")).select($("page"), $("id").count().as("n")));
        tables.sqlQuery("SELECT page, n FROM hits");
        tables.sqlQuery("SELECT id FROM hits"); // want error sql-unknown-name `no column .id`
    }
}
