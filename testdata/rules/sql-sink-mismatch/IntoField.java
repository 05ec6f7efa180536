// flink: >=1.18

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;

/** Columns go to the fields with their names, and a count does not fit an int. */
public class IntoField {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        StreamTableEnvironment tables = StreamTableEnvironment.create(env);
        tables.executeSql("CREATE TABLE visits (id INT, page STRING) WITH ('connector' = 'datagen', 'number-of-rows' = '3')");
        tables.toDataStream(tables.sqlQuery("SELECT page, id AS hits FROM visits"), Hits.class).print();
        tables.toDataStream(tables.sqlQuery("SELECT page, CAST(id AS BIGINT) AS hits FROM visits"), Hits.class).print(); // want error sql-sink-mismatch `is BIGINT`
        env.execute();
    }

    public static class Hits {
        public Integer hits;
        public String page;
    }
}
