import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.cep.CEP;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** CEP's select asks for its type at once. */
public class CepSelectLambda {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        CEP.pattern(env.fromElements("a"), Pattern.<String>begin("first")).inProcessingTime()
                .select(match -> Tuple2.of(match.get("first").get(0), 1)) // want error missing-returns
                .returns(Types.TUPLE(Types.STRING, Types.INT))
                .print();
        env.execute();
    }
}
