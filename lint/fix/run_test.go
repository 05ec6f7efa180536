package fix_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"flinklint/lint"
	"flinklint/lint/fix"
	"flinklint/lint/source"
)

// replacing returns a linter that finds each old text in the file, given with its new text in turn.
func replacing(file *source.File, pairs ...string) fix.Linter {
	return func(overlay map[string]*source.File) (findings []lint.Finding, _ error) {
		f := cmp.Or(overlay[file.Path], file)
		for i := 0; i < len(pairs); i += 2 {
			if at := strings.Index(f.Text, pairs[i]); at >= 0 {
				edit := lint.Edit{At: source.Span{File: f, Start: at, End: at + len(pairs[i])}, Text: pairs[i+1]}
				findings = append(findings, lint.Finding{Fixes: []lint.Fix{{Title: pairs[i], Edits: []lint.Edit{edit}}}})
			}
		}
		return findings, nil
	}
}

const sum = "class A { int n = one + two; }"

func TestRounds(t *testing.T) {
	for name, c := range map[string]struct {
		pairs   []string
		want    string
		applied int
	}{
		"apart":          {[]string{"one", "1", "two", "2"}, "1 + 2", 2},
		"overlapping":    {[]string{"one + two", "two - one", "two", "2"}, "2 - one", 2},
		"equal":          {[]string{"one", "1", "one", "1"}, "1 + two", 2},
		"revealed":       {[]string{"1", "uno", "one", "1"}, "uno + two", 2},
		"does not parse": {[]string{"one", "(", "two", "2"}, "one + 2", 1},
	} {
		o, err := fix.Run(replacing(source.Decode("A.java", []byte(sum), nil), c.pairs...), false)
		if err != nil {
			t.Fatal(err)
		}
		if got := o.Changes[0].After.Text; got != "class A { int n = "+c.want+"; }" || len(o.Applied) != c.applied || o.Changes[0].Before.Text != sum {
			t.Errorf("%s: %d fixes give %q", name, len(o.Applied), got)
		}
	}
}

func TestFixesThatNeverEnd(t *testing.T) {
	_, err := fix.Run(replacing(source.Decode("A.java", []byte(sum), nil), "one", "uno", "uno", "one"), false)
	if err == nil || !strings.Contains(err.Error(), "no file was changed") {
		t.Errorf("the error is %v", err)
	}
}

func TestWriteRefusesChangedFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "A.java")
	write := func(path string, data []byte) error { return os.WriteFile(path, data, 0o600) }
	const newer = sum + " // edited"
	o, err := fix.Run(replacing(source.Decode(path, []byte(sum), nil), "one", "1"), false)
	if err = cmp.Or(err, write(path, []byte(newer))); err != nil {
		t.Fatal(err)
	}
	if err := o.Write(write); err == nil || !strings.Contains(err.Error(), "has changed since it was read") {
		t.Errorf("the error is %v", err)
	}
	if got, _ := os.ReadFile(path); string(got) != newer {
		t.Errorf("the file holds %q", got)
	}
}
