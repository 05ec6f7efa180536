// flink: >=1.18

import java.time.LocalDateTime;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.functions.ScalarFunction;

/** A string is no timestamp. */
public class TimeParameter {
    public static void main(String[] args) throws Exception {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.executeSql("CREATE TABLE visits (id INT, page STRING, ts TIMESTAMP(3)) WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
        tables.createTemporarySystemFunction("weekday", Weekday.class);
        tables.sqlQuery("SELECT weekday(ts), weekday(NOW()) FROM visits");
        tables.sqlQuery("SELECT weekday(page) FROM visits"); // want error invalid-udf `takes \(STRING\)`
    }

    public static class Weekday extends ScalarFunction {
        public int eval(LocalDateTime at) {
            return at.getDayOfWeek().getValue();
        }
    }
}
