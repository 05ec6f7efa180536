package jars

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// isolate gives the test an empty cache, which it returns, and a PATH without mvn.
func isolate(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData", "PATH"} {
		t.Setenv(name, t.TempDir())
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(cache, "flinklint", "jars")
}

func TestCachedJarsNeedNoMaven(t *testing.T) {
	path := filepath.Join(isolate(t), "g.h+a+1.0.jar")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if got, err := Fetch(t.Context(), "g.h:a:1.0"); err != nil || !slices.Equal(got, []string{path}) {
		t.Errorf("Fetch = %v, %v, want %s", got, err, path)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	isolate(t)
	for coordinate, want := range map[string]string{
		"g:a":      `"g:a" is not group:artifact:version`,
		"g:../a:1": "is not group:artifact:version",
		"g:a:1":    `"mvn": executable file not found`,
	} {
		if _, err := Fetch(t.Context(), coordinate); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Fetch(%s): got %v, want %s", coordinate, err, want)
		}
	}
}
