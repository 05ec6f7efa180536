// flink: >=1.14
// not run: it needs the Table API

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;

/** executeSql has submitted the job already. */
public class OnlySql {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        StreamTableEnvironment tables = StreamTableEnvironment.create(env);
        tables.executeSql("INSERT INTO totals SELECT shop, COUNT(*) FROM orders GROUP BY shop");
        env.execute(); // want warning missing-execute `no DataStream operator`
    }
}
