package shop;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** Prints a receipt for each order, and what each customer spends in an hour. */
public class OrderJob {
    private final DateTimeFormatter formatter = DateTimeFormatter.ofPattern("d MMM HH:mm").withZone(ZoneOffset.UTC);

    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.enableCheckpointing(60_000);

        DataStream<Order> orders = env
            .fromData("ada;1700000000000;1250;tea,scones", "bo;1700000090000;480;jam", "ada;1700003700000;300;tea")
            .uid("order-lines")
            .map(new OrderParser())
            .assignTimestampsAndWatermarks(WatermarkStrategy
                .<Order>forBoundedOutOfOrderness(Duration.ofSeconds(30))
                .withTimestampAssigner((order, previous) -> order.getPlacedAt()));

        OrderJob job = new OrderJob();
        job.receipts(orders).print();
        job.hourlySpend(orders).print();
        env.execute("orders");
    }

    DataStream<String> receipts(DataStream<Order> orders) {
        return orders.map(new MapFunction<Order, String>() {
            @Override
            public String map(Order order) {
                return formatter.format(Instant.ofEpochMilli(order.getPlacedAt())) + " " + order.getItems();
            }
        });
    }

    DataStream<Tuple2<String, Long>> hourlySpend(DataStream<Order> orders) {
        return orders
            .map(order -> Tuple2.of(order.getCustomer(), order.getCents()))
            .keyBy(spend -> spend.f0)
            .window(TumblingEventTimeWindows.of(Duration.ofHours(1)))
            .sum(1)
            .uid("hourly-spend");
    }
}
