package shop.enrich;

import org.apache.flink.api.common.functions.MapFunction;

/** Adds a price to each item. */
public class Enrich implements MapFunction<String, String> {
    private final Catalog catalog;

    private Enrich(Catalog catalog) {
        this.catalog = catalog;
    }

    public static Enrich withDefaults() {
        return new Enrich(new Catalog());
    }

    @Override
    public String map(String item) {
        return item + catalog.price(item);
    }
}
