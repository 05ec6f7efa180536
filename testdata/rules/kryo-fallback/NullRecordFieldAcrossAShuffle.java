// flink: >=1.18
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Flink makes a blank instance of each field before it reads a POJO, so the record reaches Kryo though it is null. */
public class NullRecordFieldAcrossAShuffle {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").map(word -> new Event()).rebalance().print();
        env.execute();
    }

    record Failure(String why) {} // want [<2.0] error kryo-fallback // want [>=2.0] warning kryo-fallback

    public static class Event {
        public String id = "x";
        public Failure failure;
    }
}
