package lint_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"flinklint/lint"
)

// suppressionCases are Java files. A line that must get a finding ends in a tab and the rule's name, which are cut off.
var suppressionCases = map[string]string{
	"above and on a statement": `class A { void m() {
  // flinklint:ignore one it is safe
  bad();
  bad();	one
  bad(); // flinklint:ignore one
  bad();	one
  /* flinklint:ignore one */ bad();
  // flinklint: ignore one: a reason
  // that goes on

  bad();
} }`,
	"anywhere in a chain": `class A { void m() {
  // flinklint:ignore one
  a()
    .bad()
    .bad();
  a() // flinklint:ignore one
    .bad();
  a()
    // flinklint:ignore one
    .bad();
  a()
    .bad()
    .b(); // flinklint:ignore one
  a().b(new B() { // flinklint:ignore one
    void n() { bad(); }
  });
  a()
    .bad();	one
} }`,
	"inside a lambda, for that statement only": `class A { void m() {
  a().bad(x -> {	one
    // flinklint:ignore one
    bad();
  });
} }`,
	"several rules": `class A { void m() {
  bad(worse); // flinklint:ignore one,two reason
  bad(worse); // flinklint:ignore one, two reason
  bad(worse); // flinklint:ignore one two is the reason	two
} }`,
	"declarations": `class A {
  /** Docs. */
  // flinklint:ignore one
  @Deprecated
  void m() { bad(); }
  @Deprecated
  // flinklint:ignore one
  int i = bad();
  int j = bad();	one
}
// flinklint:ignore one
class B { int i = bad(); }`,
	"whole file": `// flinklint:ignore-file one legacy code
package p;
class A { void m() { bad(); }
  int i = worse;	two
}`,
	"annotations": `class A {
  @SuppressWarnings("flinklint:one") void m() { bad(); }
  @SuppressWarnings({"unchecked", "flinklint:one", "flinklint:two"}) int i = bad(worse);
  @java.lang.SuppressWarnings(value = "flinklint:one, two") class B { int i = bad(worse); }
  void n(@SuppressWarnings("unused") int p) {
    @SuppressWarnings("flinklint:one") int local = bad();
    bad();	one
  }
  @Other("flinklint:one") int j = bad();	one
}`,
	"unused and unknown": `class A { void m() {
  good(); // flinklint:ignore one	unused-suppression
  bad(); // flinklint:ignore one,two	unused-suppression
  good(); // flinklint:ignore three	unused-suppression
  good(); // flinklint:ignore	unused-suppression
  good(); // flinklint:disable one	unused-suppression
  good(); // flinklint:ignore one,unused-suppression only on some versions
  good(); // flinklint:ignore optional it did not run
  bad();	one
  // flinklint:ignore one nothing follows	unused-suppression
  }
  @SuppressWarnings("flinklint:one") int i;	unused-suppression
  @SuppressWarnings("flinklint:") int j;	unused-suppression
}
// flinklint:ignore one	unused-suppression`,
	"text that only looks like one": `class A { void m() {
  bad("// flinklint:ignore one");	one
  bad(); // see flinklint:ignore one	one
  bad(); // flinklint: this is prose	one
} }`,
	"a file that does not parse": `class A {
  // flinklint:ignore one
  int i;
  void m() { int = ; }
}`,
}

func suppressible() []*lint.Rule {
	optional := finds("optional", "good")
	optional.Off = true
	return lint.WithOwnRules([]*lint.Rule{finds("one", "bad"), finds("two", "worse"), optional})
}

func TestSuppressions(t *testing.T) {
	for name, text := range suppressionCases {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			t.Run(name, func(t *testing.T) {
				lines := strings.Split(text, "\n")
				want := make([]string, len(lines))
				for i := range lines {
					lines[i], want[i], _ = strings.Cut(lines[i], "\t")
				}
				inProject(t, "A.java", strings.Join(lines, lineEnd))
				got := make([]string, len(lines))
				for _, f := range run(t, lint.Options{Rules: suppressible()}).Findings {
					got[f.At.Line()-1] += f.Rule.Name
				}
				if !slices.Equal(got, want) {
					t.Errorf("with %q the findings by line are\n%q, want\n%q", lineEnd, got, want)
				}
			})
		}
	}
}

// FuzzSuppressions checks that, whatever the text, each fault is shown or counted as suppressed, and nothing is
// suppressed without the marker.
func FuzzSuppressions(f *testing.F) {
	for _, text := range suppressionCases {
		f.Add(text)
	}
	f.Add("/*flinklint:ignore one,")
	f.Add(`@SuppressWarnings("flinklint:`)
	f.Add("bad//flinklint:ignore \xff,,one\r")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(dir+"/A.java", []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		result := run(t, lint.Options{Paths: []string{dir + "/A.java"}, Rules: suppressible()})
		if len(result.Sources) == 0 {
			t.Skip("the text says that it is generated")
		}
		text = result.Sources[0].File.Text
		shown := 0
		for _, f := range result.Findings {
			if f.At.End > len(text) {
				t.Errorf("%s is reported past the end", f.Rule.Name)
			}
			if f.Rule != lint.UnusedSuppression {
				shown++
			}
		}
		faults := strings.Count(text, "bad") + strings.Count(text, "worse")
		if shown > faults || shown+result.Suppressed < faults || result.Suppressed > 0 && !strings.Contains(text, "flinklint:") {
			t.Errorf("of %d faults, %d are shown and %d suppressed", faults, shown, result.Suppressed)
		}
	})
}
