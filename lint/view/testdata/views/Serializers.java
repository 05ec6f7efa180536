// flink: >=1.19

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.types.Either;
import org.apache.flink.types.Row;
import org.apache.flink.util.Collector;

/** Each sort of serializer, in streams and in state. */
public class Serializers {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 2)
            .map(n -> new Parcel())
            .keyBy(parcel -> parcel.to.town)
            .process(new Track())
            .returns(Types.ROW_NAMED(new String[] {"town", "stops"}, Types.STRING, Types.LIST(Types.INT)))
            .print();
        env.execute();
    }

    public enum Speed { SLOW, FAST }

    public static class Address {
        public String town = "Leeds";
        public UUID id;
    }

    static class Stamp {
        private int pence;
        private String picture;

        Stamp(int pence) { this.pence = pence; }

        public int getPence() { return pence; }
    }

    public static class Parcel {
        public Address from = new Address();
        public Address to = new Address();
        public Speed speed;
        public Stamp[] stamps;
        public List<String> notes;
        public Tuple2<Instant, BigDecimal> paid = Tuple2.of(Instant.EPOCH, BigDecimal.ONE);
        public Either<Long, String> sender = Either.Left(1L);
        public Parcel inner;
    }

    static class Track extends KeyedProcessFunction<String, Parcel, Row> {
        private transient ListState<Instant> seen;
        private transient MapState<String, Stamp> stamps;

        @Override
        public void open(OpenContext context) {
            seen = getRuntimeContext().getListState(new ListStateDescriptor<>("seen", Instant.class));
            stamps = getRuntimeContext().getMapState(new MapStateDescriptor<>("stamps", String.class, Stamp.class));
        }

        @Override
        public void processElement(Parcel parcel, Context context, Collector<Row> out) throws Exception {
            seen.add(parcel.paid.f0);
            stamps.put(parcel.to.town, new Stamp(1));
            out.collect(Row.of(parcel.to.town, List.of(1)));
        }
    }
}
