import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

class Rates {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    static long fetch(long n) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://rates.example/" + n)).build();
        return Long.parseLong(CLIENT.send(request, HttpResponse.BodyHandlers.ofString()).body());
    }
}
