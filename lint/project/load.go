package project

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"flinklint/lint/release"
	"flinklint/lint/source"
)

// Options says what to load.
type Options struct {
	// Paths are the files and folders to report on. None means the working directory.
	Paths []string
	// Tests includes the test source sets.
	Tests bool
	// FlinkVersion, when not empty, overrides the version that the builds give.
	FlinkVersion string
	// Exclude, when not nil, says of a file's absolute path that nothing is reported in it.
	Exclude func(path string) bool
	// Listed, when not nil, is told the sorted entries of each folder that is read, before Exclude is asked about any.
	Listed func(dir string, entries []fs.DirEntry)
}

// loader holds the state of one Load.
type loader struct {
	*Project
	tests  bool
	listed func(string, []fs.DirEntry)

	// What the walk has found.
	builds   []*buildDir
	java     []*javaFile
	yaml     []*yamlFile
	walked   map[string]bool
	anyNamed bool

	moduleOfDir map[string]*Module
	// optional holds the answers of readOptional. Every module asks for the files of the builds above it.
	optional map[string]*source.File

	mu sync.Mutex // guards Problems and, during the walk, Skipped
}

// Load reads the project around the paths. It fails when there is nothing to run on: a path is missing,
// the version is none, or no Java, build or deployment file lies under the paths.
// Whatever else cannot be read is listed in Problems.
func Load(opts Options) (*Project, error) {
	forced, err := forcedVersion(opts.FlinkVersion)
	if err != nil {
		return nil, err
	}
	if len(opts.Paths) == 0 {
		opts.Paths = []string{"."}
	}
	if opts.Exclude == nil {
		opts.Exclude = func(string) bool { return false }
	}
	l := &loader{
		Project:     &Project{forced: forced, exclude: opts.Exclude, silent: map[string]bool{}},
		tests:       opts.Tests,
		listed:      opts.Listed,
		moduleOfDir: map[string]*Module{},
		optional:    map[string]*source.File{},
		walked:      map[string]bool{},
	}
	if l.paths, err = resolveAll(opts.Paths); err != nil {
		return nil, err
	}
	finder := newRootFinder()
	roots := finder.findRoots(l.paths)
	if l.Root, l.Base, err = finder.rootAndBase(roots); err != nil {
		return nil, err
	}
	l.walkRoots(roots)
	l.readMaven()
	l.readGradle()
	link(l.Modules)
	l.addSources()
	l.addConfigs()
	slices.SortFunc(l.Modules, func(a, b *Module) int { return strings.Compare(a.Dir, b.Dir) })
	setVersions(l.Modules, forced)
	l.settleProblems()

	if !l.anyNamed && l.Skipped.Total() == 0 && !slices.ContainsFunc(l.Problems, func(p Problem) bool { return p.Named }) {
		return nil, fmt.Errorf("no Java, build or deployment file under %s", strings.Join(opts.Paths, ", "))
	}
	return l.Project, nil
}

func forcedVersion(text string) (Flink, error) {
	if text == "" {
		return Flink{}, nil
	}
	v, ok := release.Parse(text)
	if !ok {
		return Flink{}, fmt.Errorf("%q is not a Flink version: write one such as 1.20 or 2.2.0", text)
	}
	return Flink{Version: v.Nearest(), Written: text, Forced: true}, nil
}

// cause strips the operation and the path from an error of the file system.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

// readProblem describes a failure to read a file.
func readProblem(path string, err error) Problem {
	if errors.Is(err, source.ErrTooLarge) {
		return Problem{Path: path, Kind: OverLimit, Message: "not read: " + err.Error()}
	}
	return Problem{Path: path, Kind: Unreadable, Message: "cannot be read: " + cause(err).Error()}
}

// read returns the bytes of a file, or records why not.
func (l *loader) read(path string, limit int64) ([]byte, bool) {
	data, err := source.ReadBytes(path, limit)
	if err != nil {
		l.record(readProblem(path, err))
	}
	return data, err == nil
}

// readOptional returns the text of a build file that need not exist, or nil.
func (l *loader) readOptional(path string) *source.File {
	file, asked := l.optional[path]
	if !asked && isFile(path) {
		if data, ok := l.read(path, MaxBuildSize); ok {
			file = source.Decode(path, data, nil)
		}
	}
	l.optional[path] = file
	return file
}

func (l *loader) record(p Problem) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.Problems = append(l.Problems, p)
}

func (l *loader) problem(kind ProblemKind, at source.Span, format string, args ...any) {
	l.record(Problem{Path: at.File.Path, At: at, Kind: kind, Message: fmt.Sprintf(format, args...)})
}

// settleProblems sorts the problems, drops repeats, and marks those that bear on the named paths.
func (l *loader) settleProblems() {
	if len(l.Problems) == 0 {
		return
	}
	bearing := map[string]bool{}
	for _, s := range l.Sources {
		if s.Named {
			for _, path := range s.Module.files {
				bearing[path] = true
			}
		}
	}
	for i := range l.Problems {
		p := &l.Problems[i]
		p.Named = l.Reported(p.Path) || bearing[p.Path] && !l.exclude(p.Path)
	}
	order := func(a, b Problem) int {
		return cmp.Or(strings.Compare(a.Path, b.Path), a.At.Start-b.At.Start, strings.Compare(a.Message, b.Message))
	}
	slices.SortFunc(l.Problems, order)
	l.Problems = slices.CompactFunc(l.Problems, func(a, b Problem) bool { return order(a, b) == 0 })
}
