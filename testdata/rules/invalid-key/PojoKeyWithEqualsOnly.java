import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A POJO key needs a hashCode of its own. */
public class PojoKeyWithEqualsOnly {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").keyBy(name -> new Shop()).reduce(String::concat).print(); // want error invalid-key
        env.execute();
    }

    public static class Shop {
        public String name = "main";

        @Override
        public boolean equals(Object other) {
            return other instanceof Shop && name.equals(((Shop) other).name);
        }
    }
}
