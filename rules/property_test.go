package rules_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/linttest"
	"flinklint/lint/project"
	"flinklint/lint/release"
	"flinklint/lint/source"
	"flinklint/rules"
)

// edit replaces a range of a file.
type edit struct {
	start, end int
	text       string
}

// A rewrite changes how a file is written, and not what it means.
var rewrites = map[string]func(*types.Unit, *rand.Rand) []edit{
	"renaming locals": func(u *types.Unit, _ *rand.Rand) (edits []edit) {
		u.Syntax().Root().Walk(func(n syntax.Node) bool {
			if n.Kind() == syntax.Identifier {
				if l := u.LocalAt(n); l != nil && (l.Name == n || types.IsVariableUse(n) && u.Ref(n).Local == l) && !namesABuilderProperty(l) {
					edits = append(edits, edit{n.Start(), n.Span().End, fmt.Sprint("v", l.Name.Start())})
				}
			}
			return true
		})
		return edits
	},
	"reformatting":    between("\n", "\r\n\t", "  "),
	"adding comments": between("/* keyBy( */", "// new Object() {\n", "/** é \" */"),
	"reordering members": func(u *types.Unit, random *rand.Rand) (edits []edit) {
		for _, c := range u.Classes() {
			methods := slices.DeleteFunc(slices.Clone(c.Members()), func(n syntax.Node) bool { return n.Kind() != syntax.MethodDeclaration })
			for i, j := range random.Perm(len(methods)) {
				edits = append(edits, edit{methods[i].Start(), methods[i].Span().End, methods[j].Text()})
			}
		}
		return edits
	},
}

func namesABuilderProperty(l *types.Local) bool {
	return l.Unit.Annotation(l.Name.Parent().Parent().Parent(), "lombok.Builder").Valid()
}

// between puts one of the fillers before every name.
func between(fillers ...string) func(*types.Unit, *rand.Rand) []edit {
	return func(u *types.Unit, random *rand.Rand) (edits []edit) {
		u.Syntax().Root().Walk(func(n syntax.Node) bool {
			if n.Kind() == syntax.Identifier || n.Kind() == syntax.TypeIdentifier {
				edits = append(edits, edit{n.Start(), n.Start(), fillers[random.IntN(len(fillers))]})
			}
			return n.Kind() != syntax.ImportDeclaration && n.Kind() != syntax.PackageDeclaration
		})
		return edits
	}
}

func rewritten(f *linttest.Fixture, rewrite func(*types.Unit, *rand.Rand) []edit, random *rand.Rand) *linttest.Fixture {
	p, module := &project.Project{}, &project.Module{Flink: project.Flink{Version: release.Default}}
	for _, name := range slices.Sorted(maps.Keys(f.Files)) {
		if strings.HasSuffix(name, ".java") {
			p.Sources = append(p.Sources, &project.Source{Path: name, Module: module, File: &source.File{Path: name, Text: f.Files[name]}})
		}
	}
	changed := *f
	changed.Files = maps.Clone(f.Files)
	for _, u := range types.NewIndex(p).Units() {
		u.Classes()
		text, edits := u.Source.File.Text, rewrite(u, random)
		slices.SortFunc(edits, func(a, b edit) int { return b.start - a.start })
		for _, e := range edits {
			text = text[:e.start] + e.text + text[e.end:]
		}
		changed.Files[u.Source.Path] = text
	}
	return &changed
}

// verdict lists the rule and level of each finding.
func verdict(t *testing.T, f *linttest.Fixture) []string {
	findings, err := linttest.Lint(t.Context(), f.Write(t), release.Default, rules.All())
	if err != nil {
		t.Fatalf("%s/%s: %v", f.Rule, f.Name, err)
	}
	var all []string
	for _, finding := range findings {
		all = append(all, finding.Level.String()+" "+finding.Rule.Name)
	}
	slices.Sort(all)
	return all
}

func fixtures(t testing.TB) []*linttest.Fixture {
	all, err := linttest.Load("../testdata/rules")
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(all, func(f *linttest.Fixture) bool {
		return !f.Flink.Has(release.Default) || f.Rule == "syntax-error" || f.Rule == "limit-exceeded"
	})
}

func TestHowCodeIsWrittenChangesNoFinding(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for _, f := range fixtures(t) {
		want := verdict(t, f)
		for _, name := range slices.Sorted(maps.Keys(rewrites)) {
			if got := verdict(t, rewritten(f, rewrites[name], random)); !slices.Equal(got, want) {
				t.Errorf("%s/%s after %s: %v, want %v", f.Rule, f.Name, name, got, want)
			}
		}
	}
}

// A half-finished edit must not crash the run, and must not pass as if it were whole.
func TestCutOffFiles(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for _, f := range fixtures(t) {
		unclosed := false
		cut := rewritten(f, func(u *types.Unit, random *rand.Rand) []edit {
			size := len(u.Source.File.Text)
			at := size/3 + random.IntN(size*2/3)
			inside := func(c *types.Class) bool { return c.Body().Start() < at && at < c.Body().Span().End }
			unclosed = unclosed || slices.ContainsFunc(u.Classes(), inside) && !strings.Contains(u.Source.Path, "/test/")
			return []edit{{at, size, ""}}
		}, random)
		if found := verdict(t, cut); unclosed && !slices.Contains(found, "warning syntax-error") {
			t.Errorf("%s/%s, cut off inside a class: %v", f.Rule, f.Name, found)
		}
	}
}

// FuzzLint fails on an internal error, whatever the Java text.
func FuzzLint(f *testing.F) {
	for _, fixture := range fixtures(f) {
		if text, ok := fixture.Files[fixture.Name+".java"]; ok {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) { lintTexts(t, map[string]string{"Job.java": text}) })
}
