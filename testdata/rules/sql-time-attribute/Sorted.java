// flink: >=1.18

import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;

/** A stream is sorted by a plain column only where a setting allows it. */
public class Sorted {
    public static void main(String[] args) throws Exception {
        TableEnvironment allowed = withVisits();
        allowed.getConfig().set("__table.exec.sort.non-temporal.enabled__", "true");
        allowed.explainSql("SELECT id FROM visits ORDER BY page");
        withVisits().explainSql("SELECT page FROM visits ORDER BY id"); // want error sql-time-attribute `sorted only by a time attribute`
    }

    static TableEnvironment withVisits() {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.executeSql("CREATE TABLE visits (id INT, page STRING) WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
        return tables;
    }
}
