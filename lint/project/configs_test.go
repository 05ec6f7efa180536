package project

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLargeYAMLIsNamedOnlyIfItMayBeFlinks(t *testing.T) {
	dir, filler := t.TempDir(), strings.Repeat("- item\n", MaxYAMLSize/6)
	for name, text := range map[string]string{"Job.java": "", "api.yaml": filler, "all.yaml": filler + "---\nkind: FlinkDeployment\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p, err := Load(Options{Paths: []string{dir}})
	if err != nil {
		t.Fatal(err)
	}
	if len(p.Problems) != 1 || filepath.Base(p.Problems[0].Path) != "all.yaml" || p.Problems[0].Kind != OverLimit {
		t.Errorf("problems %v, want all.yaml over the limit", p.Problems)
	}
}
