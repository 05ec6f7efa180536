import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Flink 1.x looks for setIsFresh. */
public class BooleanNamedIs {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Item { // want [<2.0] warning kryo-fallback
        private boolean isFresh;

        public boolean isFresh() {
            return isFresh;
        }

        public void setFresh(boolean fresh) {
            isFresh = fresh;
        }
    }
}
