import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The same shape with a few hundred calls. */
public class FewLevels {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(level0()).print();
        env.execute();
    }

    static int level0() { return level1() + level1() + level1() + level1(); }
    static int level1() { return level2() + level2() + level2() + level2(); }
    static int level2() { return level3() + level3() + level3() + level3(); }
    static int level3() { return level4() + level4() + level4() + level4(); }
    static int level4() { return 1; }
}
