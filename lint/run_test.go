package lint_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/program"
	"flinklint/lint/source"
)

// inProject makes a repository of the files, given as name and text in turn, the working directory.
func inProject(t testing.TB, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for file := range slices.Chunk(append(files, ".git/HEAD", ""), 2) {
		if err := errors.Join(os.MkdirAll(filepath.Dir(file[0]), 0o777), os.WriteFile(file[0], []byte(file[1]), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

// occurrences returns every place in the project's Java files that reads text.
func occurrences(pass *analysis.Pass, text string) (spans []source.Span) {
	for _, src := range pass.ResultOf[program.Analyzer].(*program.Program).Project.Sources {
		for start := range src.File.Text {
			if strings.HasPrefix(src.File.Text[start:], text) {
				spans = append(spans, source.Span{File: src.File, Start: start, End: start + len(text)})
			}
		}
	}
	return spans
}

func newRule(name string, run func(*analysis.Pass), requires ...*analysis.Analyzer) *lint.Rule {
	return lint.NewRule(name, lint.Warning, "# "+name+"\n\nFinds\nthings.\n\n## More", func(pass *analysis.Pass) (any, error) {
		run(pass)
		return nil, nil
	}, requires...)
}

// finds returns a rule that reports each occurrence of text.
func finds(name, text string) *lint.Rule {
	return newRule(name, func(pass *analysis.Pass) {
		for _, at := range occurrences(pass, text) {
			lint.Report(pass, lint.Fault{At: at, Message: "found"})
		}
	})
}

func run(t testing.TB, o lint.Options) *lint.Result {
	t.Helper()
	result, err := lint.Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func wantFindings(t *testing.T, result *lint.Result, want ...string) {
	t.Helper()
	var got []string
	for _, f := range result.Findings {
		got = append(got, fmt.Sprintf("%s:%d %s %s", filepath.Base(f.At.File.Path), f.At.Line(), f.Level, f.Rule.Name))
	}
	if !slices.Equal(got, want) {
		t.Errorf("findings are %q, want %q", got, want)
	}
}

func TestSummaryIsTheFirstParagraph(t *testing.T) {
	if got := finds("a", "a").Summary(); got != "Finds things." {
		t.Errorf("summary is %q", got)
	}
}

func TestFaultSurvivesAsDiagnostic(t *testing.T) {
	inProject(t, "A.java", "class A {\r\n int bad;\r\n int cause;\r\n}\r\n")
	var want lint.Fault
	var diagnostic analysis.Diagnostic
	var position string
	rule := newRule("two-words", func(pass *analysis.Pass) {
		want = lint.Fault{
			At: occurrences(pass, "bad")[0], Level: lint.Error, Message: "it is bad", Help: "mend it",
			Steps: []lint.Step{{At: occurrences(pass, "cause")[0], Text: "because"}, {Text: "so it throws"}},
		}
		report := pass.Report
		pass.Report = func(d analysis.Diagnostic) {
			diagnostic, position = d, pass.Fset.Position(d.Pos).String()
			report(d)
		}
		lint.Report(pass, want)
	})
	f := run(t, lint.Options{Rules: []*lint.Rule{rule}}).Findings[0]
	if got := (lint.Fault{At: f.At, Level: f.Level, Message: f.Message, Steps: f.Steps, Help: f.Help}); !reflect.DeepEqual(got, want) {
		t.Errorf("finding is %+v, want %+v", got, want)
	}
	if diagnostic.Category != "error" || len(diagnostic.Related) != 3 || !strings.HasSuffix(position, "A.java:2:6") {
		t.Errorf("diagnostic at %s is %+v", position, diagnostic)
	}
}

func TestPlainDiagnostics(t *testing.T) {
	inProject(t, "A.java", "class A {\n int first;\n int second;\n}\n")
	ranged := newRule("ranged", func(pass *analysis.Pass) {
		pos, _ := lint.Range(pass, occurrences(pass, "first")[0])
		pass.Reportf(pos, "found")
	})
	ownFile := newRule("own-file", func(pass *analysis.Pass) {
		at := occurrences(pass, "second")[0]
		pass.Reportf(pass.Fset.AddFile(at.File.Path, -1, len(at.File.Text)).Pos(at.Start), "found")
	})
	wantFindings(t, run(t, lint.Options{Rules: []*lint.Rule{ownFile, ranged}}), "A.java:2 warning ranged", "A.java:3 warning own-file")
}

func TestModelRunsOnceForAllRules(t *testing.T) {
	inProject(t, "A.java", "class A { int bad; }")
	runs := 0
	model := &analysis.Analyzer{
		Name: "model", Doc: "a model", Requires: []*analysis.Analyzer{program.Analyzer}, ResultType: reflect.TypeFor[source.Span](),
		Run: func(pass *analysis.Pass) (any, error) {
			runs++
			return occurrences(pass, "bad")[0], nil
		},
	}
	ask := func(pass *analysis.Pass) { lint.Report(pass, lint.Fault{At: pass.ResultOf[model].(source.Span)}) }
	result := run(t, lint.Options{Rules: []*lint.Rule{newRule("b", ask, model), newRule("a", ask, model)}})
	wantFindings(t, result, "A.java:1 warning a", "A.java:1 warning b")
	if runs != 1 {
		t.Errorf("the model ran %d times", runs)
	}
}

func TestPanicLeavesOtherFindings(t *testing.T) {
	inProject(t, "A.java", "class A { int bad; }")
	model := &analysis.Analyzer{Name: "model", Doc: "a model", Run: func(*analysis.Pass) (any, error) { panic("in the model") }}
	result := run(t, lint.Options{Rules: []*lint.Rule{
		newRule("panics", func(*analysis.Pass) { panic("in the rule") }),
		newRule("blocked", func(*analysis.Pass) { t.Error("a rule ran without its model") }, model),
		newRule("placeless", func(pass *analysis.Pass) { lint.Report(pass, lint.Fault{Message: "lost"}) }),
		finds("works", "bad"),
	}})
	wantFindings(t, result, "A.java:1 warning works")
	var got []string
	for _, f := range result.Failures {
		first, _, _ := strings.Cut(f.Cause, "\n")
		got = append(got, fmt.Sprint(f.Internal, " ", first))
	}
	want := []string{"true model: panic: in the model", "true panics: panic: in the rule", `true placeless reported "lost" at no place`}
	if !slices.Equal(got, want) {
		t.Errorf("failures are %q, want %q", got, want)
	}
}

// usedAt reports the declaration once for each of its uses, as a rule does once for each job.
var usedAt = newRule("used", func(pass *analysis.Pass) {
	for i, use := range occurrences(pass, "use") {
		lint.Report(pass, lint.Fault{
			At: occurrences(pass, "declared")[0], Level: lint.Level(i + 1),
			Steps: []lint.Step{{At: use, Text: "used"}, {Text: "and so"}},
		})
	}
})

func TestRelatedPlaces(t *testing.T) {
	inProject(t, "A.java", "class A { int declared; }", "B.java", "class B { int use; }", "C.java", "class C { int use; }", "D.java", "class D {}")
	rules := []*lint.Rule{usedAt}

	for _, path := range []string{".", "A.java", "B.java", "C.java"} {
		result := run(t, lint.Options{Rules: rules, Paths: []string{path}})
		wantFindings(t, result, "A.java:1 warning used")
		if steps := result.Findings[0].Steps; len(steps) != 3 || steps[2].At.Valid() {
			t.Errorf("under %s the steps are %v, want both uses and then the text", path, steps)
		}
	}
	wantFindings(t, run(t, lint.Options{Rules: rules, Paths: []string{"D.java"}}))
	wantFindings(t, run(t, lint.Options{Rules: rules, Exclude: func(path string) bool { return filepath.Base(path) == "A.java" }}))
}

func TestNothingIsReportedInGeneratedCode(t *testing.T) {
	inProject(t, "A.java", "// Generated. DO NOT EDIT.\nclass A { int declared; }", "B.java", "class B { int use; }")
	wantFindings(t, run(t, lint.Options{Rules: []*lint.Rule{usedAt}}))
}

func TestRuleThatIsOffByDefault(t *testing.T) {
	inProject(t, "A.java", "class A { int bad; }", "B.java", "class B { int bad; }")
	rule := finds("optional", "bad")
	rule.Off = true
	wantFindings(t, run(t, lint.Options{Rules: []*lint.Rule{rule}}))
	wantFindings(t, run(t, lint.Options{Rules: []*lint.Rule{rule}, Settings: func(path string) lint.Settings {
		if filepath.Base(path) == "B.java" {
			return lint.Settings{"optional": {Level: lint.Note}}
		}
		return nil
	}}), "B.java:1 note optional")
}

func TestCancelledRun(t *testing.T) {
	inProject(t, "A.java", "class A {}")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := lint.Run(ctx, lint.Options{Rules: []*lint.Rule{finds("a", "A")}}); !errors.Is(err, context.Canceled) {
		t.Errorf("error is %v", err)
	}
}

func TestAnchorIgnoresLayout(t *testing.T) {
	rule := newRule("call", func(pass *analysis.Pass) {
		at := occurrences(pass, "bad")[0]
		at.End = occurrences(pass, ";")[0].Start
		lint.Report(pass, lint.Fault{At: at})
	})
	want := lint.Anchor{Scope: "A.B.m", Code: "bad(new X()", Statement: "int i=bad(new X(){});"}
	for _, text := range []string{
		"class A { class B { void m() { int i = bad(new X() {}); } } }",
		"class A {\r\n\tclass B {\n void m()\n{ int\ti=bad( // why\n new/* so */X ( )\n{ }\n) ; } } }",
	} {
		inProject(t, "A.java", text)
		if got := run(t, lint.Options{Rules: []*lint.Rule{rule}}).Findings[0].Anchor; got != want {
			t.Errorf("anchor in %q is %+v, want %+v", text, got, want)
		}
	}
}
