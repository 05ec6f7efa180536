package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/source"
)

// buildFiles are the files that make a folder part of a build.
var buildFiles = []string{"pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"}

// toolDirs are the folders of tools, which can be huge and hold nothing of a job.
var toolDirs = []string{
	".git", ".hg", ".svn", ".gradle", ".m2", ".mvn", ".idea", ".vscode", ".cache", ".terraform",
	".venv", ".tox", "node_modules", "site-packages", "__pycache__",
}

// buildDir is a folder with build files.
type buildDir struct {
	dir, root string
	pom       *pom
	script    string // build.gradle
	settings  string // settings.gradle
	// enclosingRoot is the nearest folder with a settings script, which may be this one, or nil.
	enclosingRoot *buildDir
}

// place is what the walk knows of a folder.
type place struct {
	// root is the repository or the outermost build, or else where the walk started.
	root string
	// owned reports that root is a repository or a build.
	owned bool
	rules *ignoreRules
	// gradle is the nearest folder with a Gradle settings script.
	gradle *buildDir
	// sourceRoot is the enclosing src/SET/java, or "".
	sourceRoot string
	// resources marks a folder whose Java and build files are data: src/SET/resources, or a hidden one.
	resources bool
	test      bool
	named     bool
}

// found is a file that the walk has met.
type found struct {
	path string
	place
}

// walker walks one root.
type walker struct {
	*loader
	start root
	// reads takes the reading of the files, so that the walk does not wait for it.
	reads *tasks
	// followed holds the root, and the targets of the links that were followed.
	followed []string
}

// walkRoots finds the files of the projects, and reads the poms, the Java files and the YAML files.
func (l *loader) walkRoots(roots []root) {
	reads := newTasks()
	defer reads.finish()
	for _, r := range roots {
		if l.walked[r.dir] {
			continue // It lies in another root.
		}
		w := walker{loader: l, start: r, reads: reads, followed: []string{r.dir}}
		w.walk(r.dir, place{root: r.dir, named: withinAny(l.paths, r.dir)})
	}
}

func (w *walker) walk(dir string, at place) {
	w.walked[dir] = true
	entries, err := os.ReadDir(dir)
	if err != nil {
		w.record(readProblem(dir, err))
	} else if w.listed != nil {
		w.listed(dir, entries)
	}
	build := w.enter(dir, entries, &at)
	for _, e := range entries {
		path := strings.TrimSuffix(dir, separator) + separator + e.Name()
		inner := at
		inner.named = at.named || w.isNamed(path)
		isDir := e.IsDir()
		if e.Type()&fs.ModeSymlink != 0 {
			var follow bool
			if isDir, follow = w.follow(path, at); !follow {
				continue
			}
		}
		if isDir {
			w.folder(path, inner, build)
		} else {
			w.file(path, inner)
		}
	}
}

func (l *loader) isNamed(path string) bool {
	_, ok := slices.BinarySearch(l.paths, path)
	return ok
}

func (l *loader) leadsToNamed(dir string) bool {
	i, _ := slices.BinarySearch(l.paths, dir+separator)
	return l.isNamed(dir) || i < len(l.paths) && within(dir, l.paths[i])
}

// enter notes the repository, ignore rules and build files of a folder. It returns the build, or nil.
func (w *walker) enter(dir string, entries []fs.DirEntry, at *place) *buildDir {
	has := func(name string) bool {
		_, ok := slices.BinarySearchFunc(entries, name, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
		return ok
	}
	if has(".git") && !isCommon(dir) {
		*at = place{root: dir, owned: true, rules: newIgnoreRules(dir), named: at.named}
	}
	if at.rules != nil && has(".gitignore") {
		at.rules.add(dir)
	}
	if at.resources || at.sourceRoot != "" || !slices.ContainsFunc(buildFiles, has) {
		return nil
	}
	if !at.owned {
		at.root, at.owned = dir, true
	}
	first := func(names ...string) string {
		if i := slices.IndexFunc(names, has); i >= 0 {
			return filepath.Join(dir, names[i])
		}
		return ""
	}
	b := &buildDir{
		dir: dir, root: at.root,
		script: first("build.gradle", "build.gradle.kts"), settings: first("settings.gradle", "settings.gradle.kts"),
	}
	if path := first("pom.xml"); path != "" {
		b.pom = &pom{path: path}
		w.reads.add(func() { w.readPom(b.pom) })
	}
	if b.settings != "" {
		at.gradle = b
	}
	b.enclosingRoot = at.gradle
	w.builds = append(w.builds, b)
	return b
}

// follow decides on a symbolic link. It is followed to a file or to sources that the walk does not
// reach otherwise, so a loop ends at once and nothing is read twice.
func (w *walker) follow(path string, at place) (isDir, follow bool) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return false, true // If it has the name of a source, reading it reports the cause.
	}
	if isFile(target) {
		return false, !strings.HasSuffix(path, ".java") || !withinAny(w.followed, target)
	}
	inSources := at.sourceRoot != "" || slices.Contains(strings.Split(relative(at.root, path), "/"), "src")
	if !inSources || isCommon(target) ||
		slices.ContainsFunc(w.followed, func(dir string) bool { return within(dir, target) || within(target, dir) }) {
		return true, false
	}
	w.followed = append(w.followed, target)
	return true, true
}

// folder walks or skips a subfolder. build is that of the folder above, or nil.
func (w *walker) folder(path string, at place, build *buildDir) {
	parent, name := filepath.Dir(path), filepath.Base(path)
	if !w.leadsToNamed(path) {
		if slices.Contains(toolDirs, name) || !at.named && w.unrelated(path) {
			w.silent[path] = true
			return
		}
		at.resources = at.resources || strings.HasPrefix(name, ".")
	}
	if at.sourceRoot == "" && !at.resources && filepath.Base(filepath.Dir(parent)) == "src" {
		switch name {
		case "java", "scala", "kotlin", "groovy":
			at.sourceRoot, at.test = path, isTestSet(filepath.Base(parent))
		case "resources":
			at.resources, at.test = true, isTestSet(filepath.Base(parent))
		}
	}
	switch {
	case build != nil && (name == "target" && build.pom != nil || name == "build" && build.script+build.settings != "") && !hasBuild(path):
		w.skip(path, &w.Skipped.Generated)
	case at.test && !w.tests:
		w.skip(path, &w.Skipped.Tests)
	case at.rules.ignores(path, true):
		w.skip(path, &w.Skipped.Ignored)
	default:
		w.walk(path, at)
	}
}

// unrelated reports whether a folder outside the named paths is no part of the project.
func (w *walker) unrelated(path string) bool {
	name := filepath.Base(path)
	if w.start.only != nil && filepath.Dir(path) == w.start.dir && !slices.Contains(w.start.only, name) {
		return true
	}
	return w.start.loose && (!isIdentifier(name) || hasBuild(path) || isRepository(path))
}

func (w *walker) file(path string, at place) {
	name := filepath.Base(path)
	ext := filepath.Ext(name)
	isYAML := ext == ".yaml" || ext == ".yml"
	isBuild := slices.Contains(buildFiles, name) || ext == ".gradle" || name == "gradle.properties" ||
		strings.HasSuffix(name, ".gradle.kts") || strings.HasSuffix(name, ".versions.toml")
	switch {
	case ext != ".java" && !isYAML && !isBuild:
	case at.rules.ignores(path, false):
		w.skipFile(found{path, at}, &w.Skipped.Ignored)
	case at.resources && !isYAML:
		w.skipFile(found{path, at}, &w.Skipped.Generated)
	case ext == ".java":
		f := &javaFile{found: found{path, at}}
		w.java = append(w.java, f)
		w.reads.add(func() { f.data, f.err = source.ReadBytes(path, MaxJavaSize) })
	case isYAML:
		f := &yamlFile{found: found{path, at}}
		w.yaml = append(w.yaml, f)
		w.reads.add(func() { f.config = w.readCandidate(path) })
	default:
		w.anyNamed = w.anyNamed || at.named
	}
}

// skipFile leaves out a file, and counts it if it is Java under the named paths.
func (l *loader) skipFile(f found, count *int) {
	l.silent[f.path] = true
	if f.named && strings.HasSuffix(f.path, ".java") {
		l.count(count, 1)
	}
	l.anyNamed = l.anyNamed || l.isNamed(f.path)
}

// skip leaves out a folder, and counts the Java files in it that lie under the named paths.
func (w *walker) skip(dir string, count *int) {
	w.silent[dir] = true
	countIn := func(path string) { w.reads.add(func() { w.count(count, countJava(path)) }) }
	if withinAny(w.paths, dir) {
		countIn(dir)
		return
	}
	last := ""
	for _, path := range w.paths {
		if within(dir, path) && (last == "" || !within(last, path)) {
			last = path
			countIn(path)
			w.anyNamed = w.anyNamed || isFile(path)
		}
	}
}

// count adds to a field of Skipped.
func (l *loader) count(field *int, n int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	*field += n
}

// countJava counts the Java files at or under path. It gives up on a huge tree: the count is only for the summary.
func countJava(path string) int {
	const mostEntries = 50_000
	count, entries := 0, 0
	_ = filepath.WalkDir(path, func(_ string, e fs.DirEntry, _ error) error { // What is skipped need not be readable.
		entries++
		switch {
		case e == nil || entries > mostEntries:
			return fs.SkipAll
		case e.IsDir() && slices.Contains(toolDirs, e.Name()):
			return fs.SkipDir
		case !e.IsDir() && strings.HasSuffix(e.Name(), ".java"):
			count++
		}
		return nil
	})
	return count
}
