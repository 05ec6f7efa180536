package project

import (
	"bytes"
	"path/filepath"
	"strings"
	"sync"

	"github.com/git-pkgs/gitignore"

	"flinklint/lint/source"
)

// maxIndexSize bounds git's list of tracked files, which takes about 100 bytes a file.
const maxIndexSize = 256 << 20

// ignoreRules say what git ignores in one repository. The user's global rules are left out, so that a
// run gives the same result on every machine. A file of git's that cannot be read counts as empty.
type ignoreRules struct {
	repository string
	matcher    gitignore.Matcher
	// The matcher tries every pattern on every folder of a path, which is slow. So it is asked only about what may match.
	// names has the patterns that ignore a name at any depth, and paths those with a slash in them.
	names, paths gitignore.Matcher
	hasName      map[string]bool
	// matched holds the folders that a pattern matches, though git tracks files in them.
	matched []string
	index   func() []byte
}

func newIgnoreRules(repository string) *ignoreRules {
	// In a work tree or a submodule, files point the way to git's own folders.
	gitDir := filepath.Join(repository, ".git")
	gitDir = pointedAt(gitDir, "gitdir:", gitDir)
	common := pointedAt(filepath.Join(gitDir, "commondir"), "", gitDir)

	r := &ignoreRules{repository: repository, hasName: map[string]bool{}}
	r.addFile(filepath.Join(common, "info", "exclude"), "")
	r.index = sync.OnceValue(func() []byte {
		data, _ := source.ReadBytes(filepath.Join(gitDir, "index"), maxIndexSize)
		return data
	})
	return r
}

// pointedAt returns the path that a file holds after a label, or otherwise if there is no such file.
func pointedAt(file, label, otherwise string) string {
	data, err := source.ReadBytes(file, MaxBuildSize)
	if err != nil {
		return otherwise
	}
	path := strings.TrimSpace(strings.TrimPrefix(string(data), label))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), path)
}

// add reads the .gitignore of a folder.
func (r *ignoreRules) add(dir string) {
	r.addFile(filepath.Join(dir, ".gitignore"), relative(r.repository, dir))
}

func (r *ignoreRules) addFile(path, scope string) {
	data, err := source.ReadBytes(path, MaxBuildSize)
	if err != nil {
		return
	}
	text := source.Decode(path, data, nil).Text
	r.matcher.AddPatterns([]byte(text), scope)
	for line := range strings.Lines(text) {
		switch {
		case line[0] == '#' || line[0] == '!' || r.hasName[line]:
		case strings.Contains(strings.TrimRight(line, "/ \r\n"), "/"):
			r.paths.AddPatterns([]byte(line), scope)
		default:
			r.hasName[line] = true
			r.names.AddPatterns([]byte(line), "")
		}
	}
}

// ignores reports whether git ignores a file, or all of a folder. It must have been asked about the folders above.
// Outside a repository, r is nil.
func (r *ignoreRules) ignores(path string, isDir bool) bool {
	if r == nil {
		return false
	}
	inside := relative(r.repository, path)
	mayMatch := r.names.MatchPath(filepath.Base(path), isDir) || r.paths.MatchPath(inside, isDir) || withinAny(r.matched, path)
	if !mayMatch || !r.matcher.MatchPath(inside, isDir) {
		return false
	}
	// No rule applies to what is committed, such as a package called out under a rule for out/.
	if !isDir {
		return !r.tracks(inside + "\x00")
	}
	tracked := r.tracks(inside + "/")
	if tracked && !withinAny(r.matched, path) {
		r.matched = append(r.matched, path)
	}
	return !tracked
}

// tracks reports whether a path in git's index starts with a prefix. Up to version 3, which git writes
// by default, each stands there in full, after two bytes that hold its length.
func (r *ignoreRules) tracks(prefix string) bool {
	const lowestPrintable = ' '
	index := r.index()
	for at := 2; at < len(index); at++ {
		i := bytes.Index(index[at:], []byte(prefix))
		if i < 0 {
			return false
		}
		if at += i; index[at-2] < lowestPrintable {
			return true
		}
	}
	return false
}
