package linttest

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"flinklint/lint"
	"flinklint/lint/fix"
	"flinklint/lint/release"
	"flinklint/lint/source"
)

// Fixed is a fixture after fixing.
type Fixed struct {
	// Files is like Fixture.Files.
	Files map[string]string
	// Remaining holds the findings of all rules in the fixed files.
	Remaining []lint.Finding
}

// Fix applies the fixes of the rules that the fixture speaks for, on release v: first the safe ones, and then all.
func (f *Fixture) Fix(t testing.TB, v release.Version, rules []*lint.Rule) (safe, unsafe Fixed) {
	t.Helper()
	project, names := f.Write(t), f.ruleNames()
	run := func(unsafe bool) Fixed {
		fixed := Fixed{Files: maps.Clone(f.Files)}
		outcome, err := fix.Run(func(overlay map[string]*source.File) (_ []lint.Finding, err error) {
			fixed.Remaining, err = lintWith(t.Context(), project, v, rules, overlay)
			return slices.DeleteFunc(slices.Clone(fixed.Remaining), func(got lint.Finding) bool { return !slices.Contains(names, got.Rule.Name) }), err
		}, unsafe)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range outcome.Changes {
			name, err := filepath.Rel(project, c.Path())
			if err != nil {
				t.Fatal(err)
			}
			fixed.Files[filepath.ToSlash(name)] = string(c.After.Bytes())
		}
		return fixed
	}
	safe = run(false)
	if slices.ContainsFunc(safe.Remaining, func(got lint.Finding) bool { return len(got.Fixes) > 0 }) {
		return safe, run(true)
	}
	return safe, safe
}

// RunFixes compares the fixed fixtures in dir with their golden files, or with update writes those.
//
// Name.java.golden is Name.java after the safe fixes, and Name.java.unsafe.golden after all. Where one is missing,
// those fixes must change nothing. They are made for the default release of Flink or, if that has no finding, the newest.
func RunFixes(t *testing.T, dir string, update bool, rules ...*lint.Rule) {
	t.Helper()
	fixtures, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range fixtures {
		releases := append([]release.Version{release.Default}, f.Flink.sample()...)
		slices.Reverse(releases[1:])
		i := slices.IndexFunc(releases, func(v release.Version) bool { return f.Flink.Has(v) && len(f.WantsOn(v)) > 0 })
		if i < 0 {
			continue
		}
		t.Run(f.Rule+"/"+f.Name, func(t *testing.T) {
			t.Parallel()
			safe, unsafe := f.Fix(t, releases[i], rules)
			for name, text := range f.Files {
				if path.Ext(name) == ".java" {
					file := f.pathIn(dir, name)
					checkGolden(t, file+".golden", text, safe.Files[name], update)
					checkGolden(t, file+".unsafe.golden", safe.Files[name], unsafe.Files[name], update)
				}
			}
		})
	}
}

// pathIn returns where a file of the fixture was read from.
func (f *Fixture) pathIn(dir, name string) string {
	own := filepath.Join(dir, f.Rule, f.Name)
	for _, file := range []string{filepath.Join(own, name), filepath.Join(own, path.Base(name))} {
		if _, err := os.Stat(file); err == nil {
			return file
		}
	}
	return own + ".java"
}

func checkGolden(t *testing.T, golden, before, got string, update bool) {
	t.Helper()
	want, err := os.ReadFile(golden)
	if errors.Is(err, fs.ErrNotExist) {
		want, err = []byte(before), nil
	}
	switch {
	case err != nil || got == string(want):
	case !update:
		t.Errorf("the fixes do not give %s; if they are right, update the golden files:\n%s", golden, udiff.Unified("want", "got", string(want), got))
	case got == before:
		err = os.Remove(golden)
	default:
		err = os.WriteFile(golden, []byte(got), 0o666)
	}
	if err != nil {
		t.Error(err)
	}
}
