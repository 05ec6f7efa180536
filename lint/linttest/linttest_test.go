package linttest

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"flinklint/lint"
	"flinklint/lint/release"
	"flinklint/lint/source"
)

func parse(t *testing.T, text string) *Fixture {
	t.Helper()
	f, err := Parse("own", "Job", map[string]string{"Job.java": text})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestReleasesToLintFor(t *testing.T) {
	for text, want := range map[string][]release.Version{
		"":            {release.V1_14, release.V1_18, release.V1_20, release.Newest},
		">=1.19 <2.0": {release.V1_20},
		"<=1.18":      {release.V1_14, release.V1_18},
		">1.20":       {release.Newest},
		"<1.13":       {release.V1_12},
		"1.19":        {release.V1_19},
	} {
		r, err := ParseReleases(text)
		if got := r.sample(); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestBadCommentsAreRefused(t *testing.T) {
	for line, want := range map[string]string{
		"f(); // want":                      "cannot read",
		"f(); // want eror own":             "cannot read",
		"f(); // want error own, and so on": "cannot read",
		"f(); // want [2] error own":        "not a bound",
		"f(); // want error own `(`":        "regexp",
		"// flink: >=2.0 <1.20":             "no release",
		"// not run:":                       "needs a reason",
		"// kryo: yes":                      "chosen",
	} {
		_, err := Parse("own", "Job", map[string]string{"Job.java": "\n" + line})
		if err == nil || !strings.HasPrefix(err.Error(), "Job.java:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want its place and %q", line, err, want)
		}
	}
}

func TestThrowsFollowsErrorsAndHeader(t *testing.T) {
	f := parse(t, "// throws: [>=2.0] gone\r\nf(); // want [<1.19] error own // want [>=1.19] warning own\r\n")
	for v, want := range map[release.Version]bool{release.V1_18: true, release.V1_20: false, release.V2_0: true} {
		if got := f.Throws(v); got != want {
			t.Errorf("Throws(%s) = %t", v, got)
		}
	}
}

func TestCompare(t *testing.T) {
	const text = "a(); // want error own `bad`, [<2.0] note named\nb();\n"
	project := t.TempDir()
	file := &source.File{Path: filepath.Join(project, "Job.java"), Text: text}
	at := func(line int, level lint.Level, rule, message string) lint.Finding {
		span := source.Span{File: file, Start: file.Lines()[line-1]}
		return lint.Finding{Rule: &lint.Rule{Name: rule}, Level: level, At: span, Message: message}
	}
	wanted := at(1, lint.Error, "own", "a bad call")
	const missing = "Job.java:1: missing error own `bad`"
	for name, c := range map[string]struct {
		found []lint.Finding
		want  []string
	}{
		"as wanted":         {[]lint.Finding{wanted}, nil},
		"nothing found":     {nil, []string{missing}},
		"found twice":       {[]lint.Finding{wanted, wanted}, []string{"Job.java:1: unexpected error own: a bad call"}},
		"another line":      {[]lint.Finding{at(2, lint.Error, "own", "bad")}, []string{"Job.java:2: unexpected error own: bad", missing}},
		"another level":     {[]lint.Finding{at(1, lint.Note, "own", "bad")}, []string{"Job.java:1: unexpected note own: bad", missing}},
		"another message":   {[]lint.Finding{at(1, lint.Error, "own", "m")}, []string{"Job.java:1: unexpected error own: m", missing}},
		"out of its range":  {[]lint.Finding{wanted, at(1, lint.Note, "named", "m")}, []string{"Job.java:1: unexpected note named: m"}},
		"a foreign warning": {[]lint.Finding{wanted, at(2, lint.Warning, "other", "m")}, nil},
		"a foreign error":   {[]lint.Finding{wanted, at(2, lint.Error, "other", "m")}, []string{"Job.java:2: unexpected error other: m"}},
		"a syntax error":    {[]lint.Finding{wanted, at(2, lint.Warning, syntaxError, "m")}, []string{"Job.java:2: unexpected warning syntax-error: m"}},
	} {
		if got := parse(t, text).compare(project, release.V2_0, c.found); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestFixturesBecomeProjectsOfTheirOwn(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"README.md":                              {},
		"own/Alone.java":                         {},
		"own/Alone.java.golden":                  {},
		"own/Gradle/Job.java":                    {},
		"own/Gradle/build.gradle":                {},
		"own/Gradle/src/main/java/shop/Tax.java": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	fixtures, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, f := range fixtures {
		_, err := os.Stat(filepath.Join(f.Write(t), "pom.xml"))
		names := slices.Sorted(maps.Keys(f.Files))
		if err == nil {
			names = append(names, "and a pom")
		}
		got[f.Rule+"/"+f.Name] = strings.Join(names, " ")
	}
	want := map[string]string{
		"own/Alone":  "src/main/java/Alone.java and a pom",
		"own/Gradle": "build.gradle src/main/java/Job.java src/main/java/shop/Tax.java",
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := Load(filepath.Join(dir, "missing")); err == nil {
		t.Error("a folder with no fixture was accepted")
	}
}
