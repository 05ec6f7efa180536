package rules_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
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
				if l := u.LocalAt(n); l != nil && (l.Name == n || types.IsVariableUse(n) && u.Ref(n).Local == l) && !namesAMember(l) {
					edits = append(edits, edit{n.Start(), n.Span().End, fmt.Sprint("v", l.Name.Start())})
				}
			}
			return true
		})
		return edits
	},
	"reformatting":     between("\n", "\r\n\t", "  "),
	"adding comments":  between("/* keyBy( */", "// new Object() {\n", "/** é \" */"),
	"wildcard imports": wildcards,
	"var":              withVar,
	"imports in comments": func(*types.Unit, *rand.Rand) []edit {
		return []edit{{0, 0, "/* import org.apache.flink.streaming.api.datastream.DataStream; static void main(String[] args) lombok */"}}
	},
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

// namesAMember reports whether a parameter gives its name to a method of a record or of a builder.
func namesAMember(l *types.Local) bool {
	owner := l.Name.Parent().Parent().Parent()
	return owner.Kind() == syntax.RecordDeclaration || l.Unit.Annotation(owner, "lombok.Builder").Valid()
}

func importsOf(u *types.Unit) (imports []syntax.Node) {
	for n := range u.Syntax().Root().Children() {
		if n.Kind() == syntax.ImportDeclaration && !strings.Contains(n.Text(), "static ") {
			imports = append(imports, n)
		}
	}
	return imports
}

// wildcards imports the package of each class of Flink, where no two of those packages have a class of one name.
func wildcards(u *types.Unit, _ *rand.Rand) (edits []edit) {
	for _, n := range importsOf(u) {
		name := n.Text()
		dot := strings.LastIndex(name, ".")
		if plain := regexp.MustCompile(`\.(datastream|environment|common\.functions|common\.state|tuple|util)$`); strings.Contains(name, "org.apache.flink.") && plain.MatchString(name[:dot]) {
			edits = append(edits, edit{n.Start() + dot, n.Span().End, ".*;"})
		}
	}
	return edits
}

// withVar declares each local with var whose value has just the declared type.
func withVar(u *types.Unit, _ *rand.Rand) (edits []edit) {
	u.Syntax().Root().Walk(func(n syntax.Node) bool {
		declared := n.Field(syntax.AsType)
		if n.Kind() != syntax.LocalVariableDeclaration || declared.Kind() != syntax.TypeIdentifier || strings.Contains(n.Text(), ",") {
			return true
		}
		for d := range n.Children() {
			value := d.Field(syntax.AsValue)
			if made := value.Kind() == syntax.MethodInvocation || value.Kind() == syntax.ObjectCreationExpression; made && u.TypeOf(value).Decl() != nil && u.TypeOf(value).String() == declared.Text() {
				edits = append(edits, edit{declared.Start(), declared.Span().End, "var"})
			}
		}
		return true
	})
	return edits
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
	for _, u := range types.NewIndex(p.Whole(), types.NewShared(nil)).Units() {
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
		if got := verdict(t, besideAModule(f)); !slices.Equal(got, want) {
			t.Errorf("%s/%s beside an unrelated module: %v, want %v", f.Rule, f.Name, got, want)
		}
	}
}

// besideAModule adds a module with no Flink, whose classes have names that fixtures use too.
func besideAModule(f *linttest.Fixture) *linttest.Fixture {
	changed := *f
	changed.Files = maps.Clone(f.Files)
	if f.Files["pom.xml"] != "" || !strings.HasSuffix(slices.Max(slices.Collect(maps.Keys(f.Files))), ".java") {
		return &changed
	}
	for _, name := range []string{"Order", "Event", "Item", "DataStream", "Settings"} {
		changed.Files["tools/src/main/java/tools/"+name+".java"] = "package tools; class " + name + " { private Thread owner; /* void main( */ }"
	}
	return &changed
}

func TestMovingAClassToItsOwnFileChangesNoFinding(t *testing.T) {
	const main = `words.map(new Tag()).keyBy(o -> o.kind).print();`
	classes := map[string]string{
		"Order": `class Order { public int[] kind; public Order() {} }`,
		"Tag":   `class Tag implements MapFunction<String, Order> { Thread owner = new Thread(); public Order map(String word) { return new Order(); } }`,
	}
	verdicts := func(files map[string]string) (all []string) {
		for _, f := range lintTexts(t, files) {
			all = append(all, f.Level.String()+" "+f.Rule.Name+": "+f.Message)
		}
		return slices.Sorted(slices.Values(all))
	}
	job := spelled("", main, "")["src/main/java/Job.java"]
	want := verdicts(map[string]string{"Job.java": job + classes["Order"] + classes["Tag"]})
	imports := job[:strings.Index(job, "public class")]
	got := verdicts(map[string]string{"Job.java": job, "Order.java": classes["Order"], "Tag.java": imports + classes["Tag"]})
	if len(want) < 2 || !slices.Equal(got, want) {
		t.Errorf("in files of their own: %q, want %q", got, want)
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

// FuzzLint fails on an internal error, whatever the Java text. It starts from one fixture of each rule.
func FuzzLint(f *testing.F) {
	seeded := map[string]bool{}
	for _, fixture := range fixtures(f) {
		if text, ok := fixture.Files["src/main/java/"+fixture.Name+".java"]; ok && !seeded[fixture.Rule] {
			seeded[fixture.Rule] = true
			f.Add(text)
		}
	}
	if len(seeded) == 0 {
		f.Fatal("no fixture serves as a seed")
	}
	f.Fuzz(func(t *testing.T, text string) { lintTexts(t, map[string]string{"Job.java": text}) })
}
