package shop.enrich;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;

/** Is Serializable, but its cache is not. */
class Catalog implements Serializable {
    private final ThreadLocal<Map<String, Integer>> cache = ThreadLocal.withInitial(HashMap::new);

    int price(String item) {
        return cache.get().computeIfAbsent(item, String::length);
    }
}
