import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** It works in the one JVM of a test, and not across two. */
public class EnumInHash {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1L).keyBy(n -> new Key()).reduce(Long::sum).print(); // want warning unstable-key `hash of this key includes the identity of the enum`
        env.fromElements(1L).keyBy(n -> Tuple2.of(n, new Key()), Types.TUPLE(Types.LONG, Types.POJO(Key.class))).reduce(Long::sum).print(); // want warning unstable-key
        env.fromElements(Kind.TEA).keyBy(kind -> kind.hashCode()).reduce((a, b) -> a).print(); // want warning unstable-key `computed from`
        env.execute();
    }

    public enum Kind { TEA, CAKE }

    public static class Key {
        public Kind kind = Kind.TEA;

        @Override
        public int hashCode() {
            return 31 * (kind == null ? 0 : kind.hashCode());
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key && kind == ((Key) other).kind;
        }
    }
}
