package project

import (
	"math/rand/v2"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// TestShortCutAgreesWithMatcher holds ignores, which leaves the matcher out where it can, to the matcher's answers.
func TestShortCutAgreesWithMatcher(t *testing.T) {
	patterns := []string{
		"a", "a/", "a/ ", "/a", "a/b", "a/*", "a/**", "**/b", "a/**/b/", "*", "**", "?", "[ab]", "!a", "!b/", "!a/b", "!*", "/", "a//",
		"#a", `\#a`, `\!a`, "b\r", "b ", "",
	}
	random := rand.New(rand.NewPCG(1, 2))
	some := func() string {
		var lines []string
		for range random.IntN(4) {
			lines = append(lines, patterns[random.IntN(len(patterns))])
		}
		return strings.Join(lines, "\n")
	}
	for range 200 {
		fs := files{".git/index": "\x00\x05a/b/x\x00\x00\x05b/a/x\x00", ".gitignore": some(), "a/.gitignore": some()}
		dir := fs.write(t)
		rules := newIgnoreRules(dir)
		var walk func(folder string, depth int)
		walk = func(folder string, depth int) {
			rules.add(filepath.Join(dir, folder))
			for _, name := range []string{"a", "b", "#a", "!a"} {
				inside := path.Join(folder, name)
				for isDir, end := range map[bool]string{false: "\x00", true: "/"} {
					want := rules.matcher.MatchPath(inside, isDir) && !rules.tracks(inside+end)
					if rules.ignores(filepath.Join(dir, inside), isDir) != want {
						t.Fatalf("%q: ignores(%s, %t) is not %t", fs, inside, isDir, want)
					}
					if isDir && !want && depth > 0 {
						walk(inside, depth-1)
					}
				}
			}
		}
		walk("", 2)
	}
}
