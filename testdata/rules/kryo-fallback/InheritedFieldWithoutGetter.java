import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The fields of a superclass count too. */
public class InheritedFieldWithoutGetter {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("tea", "jam").map(name -> new Item()).print();
        env.execute();
    }

    public static class Audited {
        private long changed;

        public void setChanged(long changed) {
            this.changed = changed;
        }
    }

    public static class Item extends Audited { // want warning kryo-fallback
        public String name;
    }
}
