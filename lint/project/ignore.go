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
	index      func() []byte
}

func newIgnoreRules(repository string) *ignoreRules {
	// In a work tree or a submodule, files point the way to git's own folders.
	gitDir := filepath.Join(repository, ".git")
	gitDir = pointedAt(gitDir, "gitdir:", gitDir)
	common := pointedAt(filepath.Join(gitDir, "commondir"), "", gitDir)

	r := &ignoreRules{repository: repository}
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
	if data, err := source.ReadBytes(path, MaxBuildSize); err == nil {
		r.matcher.AddPatterns([]byte(source.Decode(path, data, nil).Text), scope)
	}
}

// ignores reports whether git ignores a file, or all of a folder. Outside a repository, r is nil.
func (r *ignoreRules) ignores(path string, isDir bool) bool {
	if r == nil {
		return false
	}
	path = relative(r.repository, path)
	if !r.matcher.MatchPath(path, isDir) {
		return false
	}
	// No rule applies to what is committed, such as a package called out under a rule for out/.
	if isDir {
		return !r.tracks(path + "/")
	}
	return !r.tracks(path + "\x00")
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
