// flink: <2.0

import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.ChainingStrategy;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.StreamMap;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** An operator starts a chain, unless it is given another strategy or inherits one. */
public class Strategies {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.setParallelism(1);
        Pass told = new Pass(false);
        told.setChainingStrategy(ChainingStrategy.ALWAYS);
        env.fromSequence(1, 2)
                .transform("plain", Types.LONG, new Pass(false))
                .transform("assigned", Types.LONG, new Pass(true))
                .transform("told", Types.LONG, told)
                .transform("inherited", Types.LONG, new Same())
                .print();
        env.execute();
    }

    static class Pass extends AbstractStreamOperator<Long> implements OneInputStreamOperator<Long, Long> {
        Pass(boolean chains) {
            if (chains) {
                chainingStrategy = ChainingStrategy.ALWAYS;
            }
        }

        @Override
        public void processElement(StreamRecord<Long> record) {
            output.collect(record);
        }
    }

    static class Same extends StreamMap<Long, Long> {
        Same() {
            super(n -> n);
        }
    }
}
