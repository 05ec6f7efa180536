// Package linttest checks rules against Java fixtures whose comments say what must be found.
//
// A fixture is one job: a file DIR/RULE/Name.java, or a folder DIR/RULE/Name/ with several files or with build and
// deployment files of its own. A comment on the line of each finding gives its level and its rule, and may add a
// range of Flink releases and a regular expression for the message:
//
//	words.map(word -> Tuple2.of(word, 1)).print(); // want error missing-returns `Tuple2`
//	public List<String> tags; // want [<2.0] warning kryo-fallback
//
// A team tests rules of its own with
//
//	func TestRules(t *testing.T) { linttest.Run(t, "testdata", myRule) }
package linttest

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"flinklint/lint"
	"flinklint/lint/release"
	"flinklint/lint/source"
)

// Run checks every fixture in dir, in subtests named RULE/FIXTURE/RELEASE. It compares the findings of the folder's
// rule and of each rule that the fixture names, and the errors of every rule.
func Run(t *testing.T, dir string, rules ...*lint.Rule) {
	t.Helper()
	fixtures, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range fixtures {
		t.Run(f.Rule+"/"+f.Name, func(t *testing.T) {
			t.Parallel()
			for _, name := range f.ruleNames() {
				if name != syntaxError && !slices.ContainsFunc(rules, func(r *lint.Rule) bool { return r.Name == name }) {
					t.Fatalf("there is no rule %s", name)
				}
			}
			project := f.Write(t)
			for _, v := range f.Flink.sample() {
				t.Run(v.String(), func(t *testing.T) {
					findings, err := Lint(t.Context(), project, v, rules)
					if err != nil {
						t.Fatal(err)
					}
					for _, difference := range f.compare(project, v, findings) {
						t.Error(difference)
					}
				})
			}
		})
	}
}

// syntaxError is compared in every fixture: one that does not parse would pass for clean.
const syntaxError = "syntax-error"

// pom is the build of a fixture that has none. Lint overrides its version.
const pom = `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>job</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-streaming-java</artifactId>
      <version>1.20.3</version>
    </dependency>
  </dependencies>
</project>
`

// Write lays the fixture out as a project in a temporary folder, away from the other fixtures, and returns the folder.
func (f *Fixture) Write(t testing.TB) string {
	t.Helper()
	files := fstest.MapFS{}
	for name, text := range f.Files {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if !slices.ContainsFunc(slices.Collect(maps.Keys(f.Files)), isBuild) {
		files["pom.xml"] = &fstest.MapFile{Data: []byte(pom)}
	}
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err == nil {
		err = os.CopyFS(dir, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func isBuild(name string) bool {
	return slices.Contains([]string{"pom.xml", "build.gradle", "build.gradle.kts"}, path.Base(name))
}

// Lint runs the rules on a project for Flink release v, those that are off by default too.
// A rule that panics, or a build file that cannot be read, is an error.
func Lint(ctx context.Context, project string, v release.Version, rules []*lint.Rule) ([]lint.Finding, error) {
	return lintWith(ctx, project, v, rules, nil)
}

func lintWith(ctx context.Context, project string, v release.Version, rules []*lint.Rule, overlay map[string]*source.File) ([]lint.Finding, error) {
	allOn := lint.Settings{}
	for _, rule := range rules {
		allOn[rule.Name] = lint.Setting{}
	}
	result, err := lint.Run(ctx, lint.Options{
		Paths:        []string{project},
		Rules:        rules,
		FlinkVersion: v.String(),
		Overlay:      overlay,
		Settings:     func(string) lint.Settings { return allOn },
	})
	if err != nil {
		return nil, err
	}
	if len(result.Failures) > 0 {
		return nil, fmt.Errorf("could not check %s: %s", cmp.Or(result.Failures[0].Path, project), result.Failures[0].Cause)
	}
	return result.Findings, nil
}

// ruleNames returns the rules that the fixture speaks for.
func (f *Fixture) ruleNames() []string {
	names := []string{f.Rule, syntaxError}
	for _, w := range f.Wants {
		names = append(names, w.Rule)
	}
	return names
}

// compare pairs findings with wants, one for one, and describes those that are left over.
func (f *Fixture) compare(project string, v release.Version, findings []lint.Finding) []string {
	var differences []string
	wants, names := f.WantsOn(v), f.ruleNames()
	for _, got := range findings {
		if got.Level != lint.Error && !slices.Contains(names, got.Rule.Name) {
			continue
		}
		file, line := got.At.File.Path, got.At.Line()
		if relative, err := filepath.Rel(project, file); err == nil {
			file = filepath.ToSlash(relative)
		}
		i := slices.IndexFunc(wants, func(w Want) bool {
			return w.File == file && w.Line == line && w.Rule == got.Rule.Name && w.Level == got.Level &&
				(w.Message == nil || w.Message.MatchString(got.Message))
		})
		if i >= 0 {
			wants = slices.Delete(wants, i, i+1)
			continue
		}
		differences = append(differences, fmt.Sprintf("%s:%d: unexpected %s %s: %s", path.Base(file), line, got.Level, got.Rule.Name, got.Message))
	}
	for _, w := range wants {
		missing := fmt.Sprintf("%s:%d: missing %s %s", path.Base(w.File), w.Line, w.Level, w.Rule)
		if w.Message != nil {
			missing += fmt.Sprintf(" `%s`", w.Message)
		}
		differences = append(differences, missing)
	}
	return differences
}
