package cli

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"flinklint/rules"
)

func TestViews(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../testdata/demo")); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(dir, fstest.MapFS{
		"src/main/java/shop/Idle.java": {Data: []byte("package shop; class Idle {}")},
		"broken/pom.xml":               {Data: []byte("<project>")},
		"broken/src/main/java/A.java":  {Data: []byte("class A {}")},
	}); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	for _, c := range []struct {
		args           string
		code           int
		stdout, stderr string
	}{
		{"graph src", exitClean, "error[missing-returns]", ""},
		{"graph src --format mermaid", exitClean, "flowchart TB\n", ""},
		{"graph src --format dot", exitClean, "digraph jobs {\n", ""},
		{"graph src/main/java/shop/OrderParser.java", exitClean, "map OrderParser", ""},
		{"types src/main/java/shop/Order.java", exitClean, "Order: Kryo (", ""},
		{"types src --flink-version 2.0", exitClean, "Flink 2.0\n", ""},
		{"types --help", exitClean, "flinklint types", ""},
		{"graph", exitFailed, "map OrderParser", "pom.xml"},
		{"graph src --format sarif", exitFailed, "", `"sarif" is not one of text, mermaid, dot`},
		{"types --format dot", exitFailed, "", "--format"},
		{"types nowhere", exitFailed, "", "nowhere"},
		{"graph src/main/java/shop/Idle.java", exitFailed, "", "no DataStream job in src/main/java/shop/Idle.java"},
	} {
		var stdout, stderr strings.Builder
		code := Run(rules.All(), strings.Fields(c.args), &stdout, &stderr)
		has := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if code != c.code || !has(stdout.String(), c.stdout) || !has(stderr.String(), c.stderr) {
			t.Errorf("%s: exit code %d\nstdout: %s\nstderr: %s", c.args, code, &stdout, &stderr)
		}
	}
}
