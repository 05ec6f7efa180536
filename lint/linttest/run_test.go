package linttest_test

import (
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/linttest"
	"flinklint/lint/program"
	"flinklint/lint/release"
	"flinklint/lint/source"
)

// noPrint is a team's own rule: a warning on 1.x, and an error on 2.x.
func noPrint(pass *analysis.Pass) (any, error) {
	for _, s := range program.Of(pass).Project.Sources {
		if i := strings.Index(s.File.Text, ".print()"); i >= 0 {
			fault := lint.Fault{At: source.Span{File: s.File, Start: i, End: i + 1}, Level: lint.Warning, Message: "print is for debugging"}
			if s.Module.Flink.Version >= release.V2_0 {
				fault.Level = lint.Error
			}
			lint.Report(pass, fault)
		}
	}
	return nil, nil
}

func TestRunChecksARuleThatIsOffByDefault(t *testing.T) {
	rule := lint.NewRule("no-print", lint.Error, "# no-print\n\nFinds print.\n", noPrint)
	rule.Off = true
	linttest.Run(t, "testdata", rule)
}

func TestLintFailsWhenARulePanics(t *testing.T) {
	f, err := linttest.Parse("broken", "Job", map[string]string{"src/main/java/Job.java": "class Job {}"})
	if err != nil {
		t.Fatal(err)
	}
	rule := lint.NewRule("broken", lint.Error, "# broken\n\nPanics.\n", func(*analysis.Pass) (any, error) { panic("out of order") })
	if _, err := linttest.Lint(t.Context(), f.Write(t), release.Default, []*lint.Rule{rule}); err == nil || !strings.Contains(err.Error(), "out of order") {
		t.Errorf("got %v, want the panic", err)
	}
}
