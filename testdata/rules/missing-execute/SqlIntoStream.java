// flink: >=1.14
// not run: it needs the Table API

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;

/** An attached statement set needs execute(). */
public class SqlIntoStream {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        StreamTableEnvironment tables = StreamTableEnvironment.create(env);
        tables.executeSql("CREATE TABLE totals (n BIGINT) WITH ('connector' = 'print')");
        tables.createStatementSet().addInsertSql("INSERT INTO totals VALUES (1)").attachAsDataStream();
        env.execute();
    }
}
