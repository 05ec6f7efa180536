import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.FallbackKey;
import org.apache.flink.configuration.MemorySize;

/** Prints the options of the Flink on the class path, and what it makes of each text in a file. */
public final class Dump {
    private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

    public static void main(String[] args) throws Exception {
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator)) {
            try (JarFile file = new JarFile(jar)) {
                for (JarEntry entry : Collections.list(file.entries())) {
                    if (declaresOptions(file, entry)) {
                        printOptions(entry.getName().replace(".class", "").replace('/', '.'));
                    }
                }
            }
        }
        for (String line : Files.readAllLines(Path.of(args[0]))) {
            if (!line.startsWith("#")) {
                printVerdict(line.substring(0, line.indexOf(' ')), line.substring(line.indexOf('[') + 1, line.length() - 1));
            }
        }
    }

    /** Of the Table API only the settings count: its other options belong in a WITH clause or a hint. */
    private static boolean declaresOptions(JarFile file, JarEntry entry) throws Exception {
        String name = entry.getName();
        return name.matches("org/apache/flink/.*(Options|OptionsInternal|Constants)(\\$[A-Z]\\w*)?\\.class")
                && !name.matches("org/apache/flink/(shaded/|table/(?!api/config/)).*")
                && !name.matches(".*(Hint|RuntimeConfig)Options.*")
                && new String(file.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1)
                        .contains("Lorg/apache/flink/configuration/ConfigOption;");
    }

    private static void printOptions(String className) throws Exception {
        Class<?> owner = Class.forName(className, false, Dump.class.getClassLoader());
        for (Field field : owner.getDeclaredFields()) {
            if (field.getType() != ConfigOption.class || !Modifier.isStatic(field.getModifiers()) || isSuffix(field)) {
                continue;
            }
            field.setAccessible(true);
            ConfigOption<?> option = (ConfigOption<?>) field.get(null);
            Class<?> type = (Class<?>) call(option, "getClazz");
            List<String> oldNames = new ArrayList<>();
            for (FallbackKey key : option.fallbackKeys()) {
                oldNames.add((key.isDeprecated() ? "" : "?") + key.getKey());
            }
            OUT.println(String.join("\t", "option", option.key(),
                    (type.isEnum() ? "Enum" : type.getSimpleName()) + ((Boolean) call(option, "isList") ? "[]" : ""),
                    option.hasDefaultValue() ? "=" + text(option.defaultValue()) : "",
                    String.join(",", oldNames),
                    type.isEnum() ? Arrays.stream(type.getEnumConstants()).map(Dump::constant).collect(Collectors.joining(",")) : "",
                    (field.isAnnotationPresent(Deprecated.class) || owner.isAnnotationPresent(Deprecated.class) ? "!" : "")
                            + className.substring("org.apache.flink.".length()) + "#" + field.getName()));
        }
    }

    /** Reports whether the key is only the end of one, such as a metric reporter's "interval". */
    private static boolean isSuffix(Field field) {
        return field.getName().equals("REPORTER_CLASS") || (Arrays.toString(field.getAnnotations()) + Arrays.toString(field.getDeclaringClass().getAnnotations()))
                .contains("SuffixOption");
    }

    private static Object call(ConfigOption<?> option, String name) throws Exception {
        Method method = ConfigOption.class.getDeclaredMethod(name);
        method.setAccessible(true);
        return method.invoke(option);
    }

    /** Flink reads an enum by its toString(). The name follows where it differs. */
    private static String constant(Object value) {
        String name = ((Enum<?>) value).name();
        return name.equals(value.toString()) ? name : value + "/" + name;
    }

    private static String text(Object value) {
        if (value instanceof Duration) {
            Duration duration = (Duration) value;
            return duration.getNano() % 1_000_000 == 0 ? duration.toMillis() + " ms" : duration.toNanos() + " ns";
        }
        if (value instanceof MemorySize) {
            return ((MemorySize) value).getBytes() + " b";
        }
        if (value instanceof List) {
            return ((List<?>) value).stream().map(Dump::text).collect(Collectors.joining(";"));
        }
        return value.toString().replaceAll("\\s", " ");
    }

    private static void printVerdict(String type, String text) {
        ConfigOptions.OptionBuilder key = ConfigOptions.key("k");
        ConfigOption<?> option = (switch (type) {
            case "Boolean" -> key.booleanType();
            case "Integer" -> key.intType();
            case "Long" -> key.longType();
            case "Float" -> key.floatType();
            case "Double" -> key.doubleType();
            case "Duration" -> key.durationType();
            case "MemorySize" -> key.memoryType();
            case "Enum" -> key.enumType(Thread.State.class);
            default -> throw new IllegalArgumentException(type);
        }).noDefaultValue();
        Configuration configuration = new Configuration();
        configuration.setString("k", text);
        String verdict;
        try {
            Object value = configuration.get(option);
            verdict = value instanceof Duration ? value.toString() : text(value);
        } catch (RuntimeException e) {
            verdict = "refused";
        }
        OUT.println(String.join("\t", "verdict", type, "[" + text + "]", verdict));
    }
}
