package config

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"flinklint/lint"
	"flinklint/lint/project"
	"flinklint/lint/source"
)

// Names are the names under which a configuration file is found.
var Names = []string{".flinklint.yml", ".flinklint.yaml"}

// finder finds the configuration nearest above each file, and reads each one once. It is safe for concurrent use.
type finder struct {
	rules []*lint.Rule
	// given, when set, governs every file.
	given *config

	mu   sync.Mutex
	dirs map[string]found
	// bare holds the folders that are known to have no configuration, and need not be asked.
	bare map[string]bool
}

func newFinder(rules []*lint.Rule) *finder {
	return &finder{rules: rules, dirs: map[string]found{}, bare: map[string]bool{}}
}

// listed takes note of what a folder holds.
func (f *finder) listed(dir string, entries []fs.DirEntry) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.bare[dir] = !slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return slices.ContainsFunc(Names, func(name string) bool { return strings.EqualFold(name, e.Name()) })
	})
}

// found is what governs a folder. With an error, config is what governs the folder around it.
type found struct {
	config *config
	err    error
}

// in returns what governs the files in dir.
func (f *finder) in(dir string) (*config, error) {
	if f.given != nil {
		return f.given, nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	result := f.search(dir)
	return result.config, result.err
}

func (f *finder) search(dir string) found {
	result, ok := f.dirs[dir]
	if ok {
		return result
	}
	result.config = &config{}
	if parent := filepath.Dir(dir); parent != dir {
		result = f.search(parent)
	}
	// A tree that is excluded, such as a vendored one, may hold a configuration for another release.
	if result.err == nil && !f.bare[dir] && !result.config.excludes(dir) {
		switch own, err := f.own(dir); {
		case err != nil:
			result.err = err
		case own != nil:
			own.outer, result.config = result.config, own
		}
	}
	f.dirs[dir] = result
	return result
}

// own returns the configuration that dir itself holds, or nil.
func (f *finder) own(dir string) (c *config, err error) {
	for _, name := range Names {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err != nil {
			continue
		}
		if c != nil {
			return nil, fmt.Errorf("both %s and %s exist; keep one", c.path, path)
		}
		if c, err = load(path, f.rules); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func load(path string, rules []*lint.Rule) (*config, error) {
	data, err := source.ReadBytes(path, project.MaxYAMLSize)
	if err != nil {
		return nil, fmt.Errorf("cannot read the configuration: %w", err)
	}
	return parse(path, source.Decode(path, data, nil).Text, rules)
}
