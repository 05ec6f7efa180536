public class Vault {
    static Secret secret() {
        return new Secret();
    }

    private static class Secret {}
}
