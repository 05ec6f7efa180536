import org.apache.flink.streaming.api.datastream.DataStream;

class Prints {
    void show(DataStream<String> lines) {
        lines.print(); // want [<2.0] warning no-print `debugging` // want [>=2.0] error no-print
    }
}
