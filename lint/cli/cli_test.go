package cli

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/program"
	"flinklint/lint/source"
)

func TestInternalErrorNamesTheFileAndKeepsFindings(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("A.java", []byte("class A {}"), 0o666); err != nil {
		t.Fatal(err)
	}
	rule := lint.NewRule("buggy", lint.Note, "# buggy", func(pass *analysis.Pass) (any, error) {
		file := program.Of(pass).Project.Sources[0].File
		lint.Report(pass, lint.Fault{At: source.Span{File: file}, Message: "found"})
		program.Of(pass).Failed(file.Path, "index out of range")
		return nil, nil
	})

	var stdout, stderr strings.Builder
	code := Run([]*lint.Rule{rule}, []string{"--format", "concise", "--fail-on", "never"}, &stdout, &stderr)
	if code != exitFailed || stdout.String() != "A.java:1:1: note: found (buggy)\n" ||
		!strings.HasPrefix(stderr.String(), "flinklint: internal error: A.java: index out of range\n") {
		t.Errorf("exit code %d\nstdout: %s\nstderr: %s", code, &stdout, &stderr)
	}
}
