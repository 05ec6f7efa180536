// not run: it has no end, and needs a connector

import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.iceberg.flink.TableLoader;
import org.apache.iceberg.flink.sink.FlinkSink;

/** Iceberg adds its operators itself. */
public class IcebergTable {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<RowData> rows = env.socketTextStream("orders", 9000).map(order -> (RowData) GenericRowData.of(order.length()));
        FlinkSink.forRowData(rows).tableLoader(TableLoader.fromHadoopTable("s3://shop/orders")).append(); // want note sink-needs-checkpointing `Iceberg`
        env.execute();
    }
}
