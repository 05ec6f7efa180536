import java.nio.file.Path;
import net.sourceforge.pmd.PMDConfiguration;
import net.sourceforge.pmd.PmdAnalysis;

/** Runs PMD on the working directory, on all cores and with no cache. The argument is the rule set. */
public class Pmd {
    public static void main(String[] args) {
        PMDConfiguration config = new PMDConfiguration();
        config.addRuleSet(args[0]);
        config.addInputPath(Path.of("."));
        config.setIgnoreIncrementalAnalysis(true);
        config.setReportFormat("emacs");
        try (PmdAnalysis pmd = PmdAnalysis.create(config)) {
            pmd.performAnalysis();
        }
    }
}
