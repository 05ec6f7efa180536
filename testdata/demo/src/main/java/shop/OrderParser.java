package shop;

import java.util.List;
import org.apache.flink.api.common.functions.MapFunction;

/** Reads an order from a line such as "ada;1700000000000;1250;tea,scones". */
public class OrderParser implements MapFunction<String, Order> {
    @Override
    public Order map(String line) {
        String[] fields = line.split(";");
        List<String> items = List.of(fields[3].split(","));
        return new Order(fields[0], Long.parseLong(fields[1]), Long.parseLong(fields[2]), items);
    }
}
