package fix_test

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/fix"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/program"
	"flinklint/lint/source"
)

// edit returns a file after a rule has made a fix for each identifier `x` in it, which it must rename.
func edit(t *testing.T, text string, change func(e *fix.Editor, u *types.Unit, x syntax.Node)) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "A.java")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	rule := lint.NewRule("edit", lint.Note, "# edit\n\nEdits.", func(pass *analysis.Pass) (any, error) {
		u := program.Of(pass).Java.Units()[0]
		for _, x := range u.Mentions("x") {
			var e fix.Editor
			e.Replace(x.Span(), "y")
			change(&e, u, x)
			lint.Report(pass, lint.Fault{At: x.Span(), Message: "x", Fixes: e.Safe("edit")})
		}
		return nil, nil
	})
	o, err := fix.Run(func(overlay map[string]*source.File) ([]lint.Finding, error) {
		r, err := lint.Run(t.Context(), lint.Options{Paths: []string{path}, Rules: []*lint.Rule{rule}, Overlay: overlay})
		if err != nil || len(r.Failures) > 0 {
			t.Fatal(err, r)
		}
		return r.Findings, nil
	}, false)
	if err != nil {
		t.Fatal(err)
	}
	if len(o.Changes) == 0 {
		return text
	}
	return o.Changes[0].After.Text
}

func TestImports(t *testing.T) {
	for _, c := range [][2]string{
		{"class A { Object x; }", "import java.util.Date;\nclass A { Object y = new Date(); }"},
		{"package p; // p\n\nclass A { Object x, x; }", "package p; // p\n\nimport java.util.Date;\n\nclass A { Object y = new Date(), y = new Date(); }"},
		{"import a.B;\n\nimport java.io.File; // f\n\nclass A { Object x; }", "import a.B;\n\nimport java.io.File; // f\nimport java.util.Date;\n\nclass A { Object y = new Date(); }"},
		{"import static a.B.c;\nimport org.B;\nclass A { Object x; }", "import static a.B.c;\nimport java.util.Date;\nimport org.B;\nclass A { Object y = new Date(); }"},
		{"import java.util.*;\nclass A { Object x; }", "import java.util.*;\nclass A { Object y = new Date(); }"},
		{"import java.util.*;\nimport java.sql.*;\nclass A { Object x; }", "import java.util.*;\nimport java.sql.*;\nimport java.util.Date;\nclass A { Object y = new Date(); }"},
		// The name is taken: by an import, a member class, a type variable, or something from a package that is not known.
		{"import java.sql.Date;\nclass A { Object x; }", "import java.sql.Date;\nclass A { Object y = new java.util.Date(); }"},
		{"class A { Object x; class Date {} }", "class A { Object y = new java.util.Date(); class Date {} }"},
		{"class A<Date> { Object x; }", "class A<Date> { Object y = new java.util.Date(); }"},
		{"import a.*;\nclass A { Date x; }", "import a.*;\nclass A { Date y = new java.util.Date(); }"},
	} {
		got := edit(t, c[0], func(e *fix.Editor, u *types.Unit, x syntax.Node) {
			e.After(x, " = new "+e.Name(u, x, u.Library("java.util.Date"))+"()")
		})
		if got != c[1] {
			t.Errorf("got\n%s\nwant\n%s", got, c[1])
		}
	}
}

func TestLayout(t *testing.T) {
	member := func(x syntax.Node) syntax.Node { return x.Parent().Parent() }
	const method = "void m() {\n\tm();\n}"
	for _, c := range []struct {
		change      func(e *fix.Editor, x syntax.Node)
		before, end string
	}{
		{func(e *fix.Editor, x syntax.Node) { e.Above(member(x), method) },
			"class A {\n  int a; // a\n  // b\n  int x;\n}", "class A {\n  int a; // a\n  void m() {\n    m();\n  }\n  // b\n  int y;\n}"},
		{func(e *fix.Editor, x syntax.Node) { e.Below(member(x), method) },
			"class A {\r\n\tint x; // b\r\n}", "class A {\r\n\tint y; // b\r\n\tvoid m() {\r\n\t\tm();\r\n\t}\r\n}"},
		{func(e *fix.Editor, x syntax.Node) { e.Below(member(x), method) },
			"class A { int x; }", "class A { int y; void m() { m(); } }"},
		{func(e *fix.Editor, x syntax.Node) { e.Prepend(x.Parent().Field(syntax.AsBody), "m();") },
			"class A {\n\tvoid x() {}\n}", "class A {\n\tvoid y() {\n\t\tm();\n\t}\n}"},
		{func(e *fix.Editor, x syntax.Node) { e.Chain(x.Parent(), ".c()") },
			"class A { int n = a\n   .x() // b\n   .d(); }", "class A { int n = a\n   .y() // b\n   .c()\n   .d(); }"},
		{func(e *fix.Editor, x syntax.Node) { e.AddModifier(member(x), "static") },
			"class A { @B\n int x; private final int x; }", "class A { @B\n static int y; private static final int y; }"},
	} {
		if got := edit(t, c.before, func(e *fix.Editor, _ *types.Unit, x syntax.Node) { c.change(e, x) }); got != c.end {
			t.Errorf("got\n%q, want\n%q", got, c.end)
		}
	}
}
