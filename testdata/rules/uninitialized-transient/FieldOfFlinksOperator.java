import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Flink sets the transient fields of its own classes. */
public class FieldOfFlinksOperator {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromElements("a").transform("echo", Types.STRING, new Echo()).print();
        env.execute();
    }

    static class Echo extends AbstractStreamOperator<String> implements OneInputStreamOperator<String, String> {
        Echo() {
            output = null;
        }

        @Override
        public void processElement(StreamRecord<String> record) {
            output.collect(record);
        }
    }
}
