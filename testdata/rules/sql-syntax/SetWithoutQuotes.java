// flink: >=1.18

import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;

/** executeSql takes SET in no form. */
public class SetWithoutQuotes {
    public static void main(String[] args) throws Exception {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.executeSql("SET table.exec.state.ttl = 1h"); // want error sql-syntax `SET is for the SQL client`
    }
}
