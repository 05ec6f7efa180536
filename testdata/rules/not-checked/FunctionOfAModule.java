// flink: >=1.18
// not run: it stands for a module such as that of Hive

import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.module.CoreModule;

/** A module may bring any function, so one that Flink lacks is a gap and no error. */
public class FunctionOfAModule {
    public static void main(String[] args) throws Exception {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.loadModule("more", new CoreModule());
        tables.executeSql("CREATE TABLE visits (page STRING) WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
        tables.sqlQuery("SELECT UPPER(page) FROM visits");
        tables.sqlQuery("SELECT NVL(page, '-') FROM visits"); // want note not-checked `function`
    }
}
