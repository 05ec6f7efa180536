// flink: >=1.18

import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.functions.ScalarFunction;

/** A built-in function hides one of a catalog, and a system function hides both. */
public class WhichFunction {
    public static void main(String[] args) throws Exception {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.executeSql("CREATE TABLE visits (id INT, page STRING) WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
        tables.executeSql("CREATE TABLE sizes (digest STRING, size INT) WITH ('connector' = 'blackhole')");
        tables.createTemporaryFunction("sha1", Size.class);
        tables.createTemporarySystemFunction("measure", Size.class);
        tables.createTemporaryFunction("measure", Label.class);
        tables.executeSql("INSERT INTO sizes SELECT sha1(page), measure(page) FROM visits").await();
    }

    public static class Size extends ScalarFunction {
        public int eval(String text) {
            return text.length();
        }
    }

    public static class Label extends ScalarFunction {
        public String eval(String text) {
            return "page " + text;
        }
    }
}
