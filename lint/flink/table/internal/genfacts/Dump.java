import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.calcite.config.Lex;
import org.apache.calcite.sql.SqlOperatorTable;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.sql.parser.impl.FlinkSqlParserImpl;
import org.apache.flink.sql.parser.impl.FlinkSqlParserImplConstants;
import org.apache.flink.sql.parser.validate.FlinkSqlConformance;
import org.apache.flink.table.factories.DynamicTableFactory;
import org.apache.flink.table.factories.Factory;
import org.apache.flink.table.functions.FunctionKind;
import org.apache.flink.table.module.CoreModule;
import org.apache.flink.table.planner.functions.sql.FlinkSqlOperatorTable;

/** Prints the reserved words and the functions of the Flink on the class path, and the options of the factories that its arguments name. */
public class Dump {
    public static void main(String[] factories) throws Exception {
        for (String image : FlinkSqlParserImplConstants.tokenImage) {
            String word = image.replace("\"", "");
            if (word.matches("[A-Z][A-Z0-9_]*") && !parses("SELECT 1 AS " + word)) {
                String use = (parses("SELECT 1 + " + word) ? "value" : "") + (parses("SELECT 1 + " + word + "(a, b)") ? "function" : "");
                System.out.println("word\t" + word + "\t" + (use.isEmpty() ? "-" : use));
            }
        }
        printFunctions();
        for (String name : factories) {
            Factory factory = (Factory) Class.forName(name).getConstructor().newInstance();
            String owner = (factory instanceof DynamicTableFactory ? "connector" : "format") + "\t" + factory.factoryIdentifier();
            for (ConfigOption<?> option : factory.requiredOptions()) {
                print(owner, option, "required");
            }
            for (ConfigOption<?> option : factory.optionalOptions()) {
                print(owner, option, "optional");
            }
        }
    }

    /** Prints the names in the two places where Flink looks for a built-in function: the planner's table, and the core module. */
    private static void printFunctions() throws Exception {
        Map<String, Boolean> aggregates = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : CoreModule.INSTANCE.listFunctions()) {
            aggregates.put(name, CoreModule.INSTANCE.getFunctionDefinition(name).orElseThrow().getKind() == FunctionKind.AGGREGATE);
        }
        for (Method method : FlinkSqlOperatorTable.class.getDeclaredMethods()) {
            if (method.getName().equals("instance")) { // in later releases it takes whether the mode is batch
                Object table = method.getParameterCount() == 0 ? method.invoke(null) : method.invoke(null, false);
                ((SqlOperatorTable) table).getOperatorList().forEach(op -> aggregates.merge(op.getName(), op.isAggregator(), Boolean::logicalOr));
            }
        }
        aggregates.forEach((name, aggregate) -> {
            if (name.matches("[\\w$]+")) {
                System.out.println("function\t" + name.toUpperCase(Locale.ROOT) + (aggregate ? "\taggregate" : "\t-"));
            }
        });
    }

    private static boolean parses(String text) {
        try {
            SqlParser.create(text, SqlParser.config().withParserFactory(FlinkSqlParserImpl.FACTORY).withLex(Lex.JAVA)
                    .withConformance(FlinkSqlConformance.DEFAULT).withIdentifierMaxLength(256)).parseStmt();
            return true;
        } catch (SqlParseException e) {
            return false;
        }
    }

    private static void print(String owner, ConfigOption<?> option, String need) throws Exception {
        Class<?> type = (Class<?>) hidden(option, "getClazz");
        String kind = (Boolean) hidden(option, "isList") ? "List" : type.getSimpleName();
        if (type.isEnum() && !kind.equals("List")) {
            kind = "Enum " + String.join(" ", new TreeSet<>(Arrays.stream(type.getEnumConstants()).map(Object::toString).toList()));
        }
        List<String> names = new ArrayList<>(List.of(option.key()));
        option.fallbackKeys().forEach(key -> names.add(key.getKey()));
        System.out.println("option\t" + owner + "\t" + String.join(" ", names) + "\t" + (option.hasDefaultValue() ? "optional" : need) + "\t" + kind);
    }

    private static Object hidden(ConfigOption<?> option, String name) throws Exception {
        Method method = ConfigOption.class.getDeclaredMethod(name);
        method.setAccessible(true);
        return method.invoke(option);
    }
}
