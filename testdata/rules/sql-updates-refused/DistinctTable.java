// flink: >=1.18

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;

/** distinct() is an aggregate without a window. */
public class DistinctTable {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        StreamTableEnvironment tables = StreamTableEnvironment.create(env);
        tables.executeSql("CREATE TABLE visits (id INT, page STRING) WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
        tables.toDataStream(tables.from("visits").distinct()).print(); // want error sql-updates-refused `takes only inserts`
        env.execute();
    }
}
