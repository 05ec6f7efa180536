package project

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/source"
)

// root is a folder where a walk starts.
type root struct {
	dir string
	// only, when not nil, names the subfolders that belong to the project, besides the way to a named path.
	only []string
	// loose marks a source root with no build, in which only packages belong to the project.
	loose bool
}

// isCommon reports whether a folder holds all sorts of things, so that a stray pom or the user's
// repository of dot files does not make it a project.
func isCommon(dir string) bool {
	home, _ := os.UserHomeDir() // With no home, there is none to keep out of.
	return filepath.Dir(dir) == dir || slices.ContainsFunc([]string{home, os.TempDir()}, func(common string) bool {
		if filepath.Base(common) != filepath.Base(dir) {
			return false
		}
		resolved, err := filepath.EvalSymlinks(common)
		return err == nil && resolved == dir
	})
}

func isRepository(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, ".git"))
	return err == nil && !isCommon(dir)
}

func hasBuild(dir string) bool {
	return slices.ContainsFunc(buildFiles, func(name string) bool { return isFile(filepath.Join(dir, name)) })
}

// rootFinder finds the projects around paths. It looks into each folder once, as a hook may name thousands of files.
type rootFinder struct {
	hasBuild, isRepository func(dir string) bool
	// rules returns those of a repository. rulesRead holds the folders whose .gitignore has been added to them.
	rules     func(repository string) *ignoreRules
	rulesRead map[string]bool
}

func newRootFinder() *rootFinder {
	return &rootFinder{hasBuild: memo(hasBuild), isRepository: memo(isRepository), rules: memo(newIgnoreRules), rulesRead: map[string]bool{}}
}

// memo returns a function that calls f once for each path.
func memo[T any](f func(path string) T) func(string) T {
	answers := map[string]T{}
	return func(path string) T {
		answer, ok := answers[path]
		if !ok {
			answer = f(path)
			answers[path] = answer
		}
		return answer
	}
}

// repositoryAround returns the root of the git repository that holds dir, or "".
func (f *rootFinder) repositoryAround(dir string) string {
	for at := range upward(dir) {
		if f.isRepository(at) {
			return at
		}
	}
	return ""
}

// rootAndBase returns the Root and the Base of the Project.
func (f *rootFinder) rootAndBase(roots []root) (top, base string, err error) {
	top = roots[0].dir
	for _, r := range roots {
		for !within(top, r.dir) && filepath.Dir(top) != top {
			top = filepath.Dir(top)
		}
	}
	if base = f.repositoryAround(top); base == "" {
		base, err = resolve(".")
	}
	return top, base, err
}

// findRoots returns the projects around the sorted paths.
func (f *rootFinder) findRoots(paths []string) []root {
	var roots []root
	done := map[string]bool{}
	for _, path := range paths {
		dir := path
		if isFile(path) {
			dir = filepath.Dir(path)
		}
		if done[dir] && dir != path {
			continue
		}
		done[dir] = true
		r := f.rootAround(dir, path)
		i := slices.IndexFunc(roots, func(other root) bool { return other.dir == r.dir })
		switch {
		case i < 0:
			roots = append(roots, r)
		case r.only == nil || roots[i].only == nil:
			roots[i].only, roots[i].loose = nil, r.loose && roots[i].loose
		default:
			roots[i].only = append(roots[i].only, r.only...)
		}
	}
	slices.SortFunc(roots, func(a, b root) int { return strings.Compare(a.dir, b.dir) })
	return roots
}

// rootAround returns the project of a path, which is dir or a file in it.
func (f *rootFinder) rootAround(dir, path string) root {
	var builds []string // nearest first
	repository := f.repositoryAround(dir)
	for at := range upward(dir) {
		if isCommon(at) {
			if len(builds) == 0 && within(filepath.Join(at, "src"), dir) && f.hasBuild(at) {
				return root{dir: at, only: []string{"src"}}
			}
			break
		}
		if f.hasBuild(at) {
			builds = append(builds, at)
		}
		if at == repository {
			break
		}
	}
	if repository != "" {
		// A project in a folder that git ignores is no part of the repository. The output of a build is.
		ignored := f.topIgnored(repository, dir)
		if ignored == "" || len(builds) > 0 && !within(ignored, builds[0]) {
			return root{dir: repository}
		}
		builds = slices.DeleteFunc(builds, func(build string) bool { return !within(ignored, build) })
	}
	if len(builds) > 0 {
		return root{dir: builds[len(builds)-1]}
	}
	return looseRoot(dir, path)
}

// topIgnored returns the outermost folder that git ignores on the way from the repository to dir, or "".
func (f *rootFinder) topIgnored(repository, dir string) string {
	rules := f.rules(repository)
	at := repository
	for name := range strings.SplitSeq(relative(repository, dir), "/") {
		if name == "" {
			break
		}
		if !f.rulesRead[at] {
			f.rulesRead[at] = true
			rules.add(at)
		}
		if at = filepath.Join(at, name); rules.ignores(at, true) {
			return at
		}
	}
	return ""
}

// looseRoot returns the project of a path with no repository and no build: the source root that the
// package of its first Java file implies.
func looseRoot(dir, path string) root {
	alone := root{dir: dir}
	if path != dir {
		alone.only = []string{}
	}
	first := firstJavaFile(path, 0)
	data, err := source.ReadBytes(first, MaxJavaSize)
	if err != nil {
		return alone // The walk meets the file again, and reports it.
	}
	pkg := packageOf(source.Decode(first, data, nil).Text)
	top := sourceRoot(first, pkg)
	if !within(top, dir) || top == path {
		return alone
	}
	r := root{dir: top, loose: true}
	if isCommon(top) || top == filepath.Dir(first) && filepath.Base(top) != "java" && filepath.Base(top) != "src" {
		// Nothing says that the other folders here are packages.
		head, _, _ := strings.Cut(pkg, ".")
		r.only = []string{head}
	}
	return r
}

// firstJavaFile returns a Java file at path, or down its chain of first subfolders, or "".
func firstJavaFile(path string, depth int) string {
	if strings.HasSuffix(path, ".java") && isFile(path) {
		return path
	}
	const deepestPackage = 20
	entries, _ := os.ReadDir(path) // The walk reports a folder that cannot be read.
	for _, e := range entries {
		if strings.HasSuffix(e.Name(), ".java") && !e.IsDir() {
			return filepath.Join(path, e.Name())
		}
	}
	for _, e := range entries {
		if e.IsDir() && isIdentifier(e.Name()) && depth < deepestPackage {
			return firstJavaFile(filepath.Join(path, e.Name()), depth+1)
		}
	}
	return ""
}
