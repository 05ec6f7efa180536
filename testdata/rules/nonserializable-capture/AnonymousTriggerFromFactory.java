import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.GlobalWindows;
import org.apache.flink.streaming.api.windowing.triggers.Trigger;
import org.apache.flink.streaming.api.windowing.triggers.TriggerResult;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;

/** Flink does not clean a trigger, so one made by an instance method ships its maker. */
public class AnonymousTriggerFromFactory {
    public static void main(String[] args) throws Exception {
        new AnonymousTriggerFromFactory().run();
    }

    void run() throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements(1, 2).windowAll(GlobalWindows.create()).trigger(everyElement()).reduce(Integer::sum).print(); // want error nonserializable-capture
        env.execute();
    }

    Trigger<Object, GlobalWindow> everyElement() {
        return new Trigger<Object, GlobalWindow>() {
            @Override
            public TriggerResult onElement(Object element, long time, GlobalWindow window, TriggerContext ctx) {
                return TriggerResult.FIRE_AND_PURGE;
            }

            @Override
            public TriggerResult onProcessingTime(long time, GlobalWindow window, TriggerContext ctx) {
                return TriggerResult.CONTINUE;
            }

            @Override
            public TriggerResult onEventTime(long time, GlobalWindow window, TriggerContext ctx) {
                return TriggerResult.CONTINUE;
            }

            @Override
            public void clear(GlobalWindow window, TriggerContext ctx) {}
        };
    }
}
