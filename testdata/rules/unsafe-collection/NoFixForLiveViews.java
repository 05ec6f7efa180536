// flink: <2.0

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A copy would miss what is added behind the view, or go to another overload. */
public class NoFixForLiveViews {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<String> words = env.fromElements("a", "b");
        words.map(word -> {
            List<String> items = new ArrayList<>();
            Basket basket = new Basket();
            basket.items = Collections.unmodifiableList(items); // want error unsafe-collection
            items.add(word);
            return basket;
        }).print();
        words.map(word -> {
            List<String> items = new ArrayList<>();
            Basket basket = Basket.over(items);
            items.add(word);
            return basket;
        }).print();
        words.map(word -> {
            List<String> items = new ArrayList<>(List.of(word, word));
            List<String> first = items.subList(0, 1); // want error unsafe-collection
            first.add("more");
            Basket basket = new Basket();
            basket.items = first;
            System.out.println(items.size());
            return basket;
        }).print();
        words.map(word -> Basket.of(List.of(word))).print(); // want error unsafe-collection
        env.execute();
    }

    public static class Basket {
        public Collection<String> items;

        static Basket over(List<String> items) {
            return of(Collections.unmodifiableCollection(items)); // want error unsafe-collection
        }

        static Basket of(Collection<String> items) {
            Basket basket = new Basket();
            basket.items = items;
            return basket;
        }

        static Basket of(ArrayList<String> items) {
            throw new IllegalArgumentException();
        }
    }
}
