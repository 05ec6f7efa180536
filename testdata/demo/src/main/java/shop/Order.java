package shop;

import java.util.List;

/** One purchase by one customer. */
public class Order {
    private final String customer;
    private final long placedAt;
    private final long cents;
    private final List<String> items;

    public Order(String customer, long placedAt, long cents, List<String> items) {
        this.customer = customer;
        this.placedAt = placedAt;
        this.cents = cents;
        this.items = items;
    }

    public String getCustomer() {
        return customer;
    }

    public long getPlacedAt() {
        return placedAt;
    }

    public long getCents() {
        return cents;
    }

    public List<String> getItems() {
        return items;
    }
}
