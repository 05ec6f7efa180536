import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Each helper calls the next four times, which makes millions of calls. */
public class CallsMultiply {
    public static void main(String[] args) throws Exception { // want warning limit-exceeded
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(level0()).print();
        env.execute();
    }

    static int level0() { return level1() + level1() + level1() + level1(); }
    static int level1() { return level2() + level2() + level2() + level2(); }
    static int level2() { return level3() + level3() + level3() + level3(); }
    static int level3() { return level4() + level4() + level4() + level4(); }
    static int level4() { return level5() + level5() + level5() + level5(); }
    static int level5() { return level6() + level6() + level6() + level6(); }
    static int level6() { return level7() + level7() + level7() + level7(); }
    static int level7() { return level8() + level8() + level8() + level8(); }
    static int level8() { return level9() + level9() + level9() + level9(); }
    static int level9() { return level10() + level10() + level10() + level10(); }
    static int level10() { return level11() + level11() + level11() + level11(); }
    static int level11() { return 1; }
}
