package project

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"

	"flinklint/lint/internal/parallel"
	"flinklint/lint/project/build"
	"flinklint/lint/project/internal/paths"
	"flinklint/lint/source"
)

// javaFile is a Java file that the walk has read. Its build says how the bytes decode.
type javaFile struct {
	found
	data []byte
	err  error
	// output reports that it lies in the output folder of a build.
	output bool
}

// addSources decodes the Java files, and puts each that is not skipped in its module.
func (l *loader) addSources() {
	slices.SortFunc(l.java, func(a, b *javaFile) int { return strings.Compare(a.path, b.path) })
	sources := make([]*Source, len(l.java))
	parallel.For(len(l.java), func(i int) { sources[i] = l.newSource(l.java[i]) })

	for i, s := range sources {
		f, err := l.java[i].found, l.java[i].err
		role := l.roleOf(s, f)
		s.Test = role == testCode
		switch {
		case role == buildOutput || l.java[i].output:
			l.skipFile(f, &l.Skipped.Generated)
			l.addOutput(s, f)
			continue
		case s.Test && !l.builds.Tests:
			l.skipFile(f, &l.Skipped.Tests)
			l.noteTests(f, s.Root)
			continue
		case l.exclude(s.Path):
			s.Generated = true
			l.skipFile(f, &l.Skipped.Excluded)
		case s.Generated || role == generatedCode:
			s.Generated = true
			l.skipFile(f, &l.Skipped.Generated)
		}
		if err != nil {
			l.builds.Record(build.ReadProblem(s.Path, err))
			continue
		}
		if s.Module == nil {
			s.Module = l.looseModule(s, f)
		}
		s.Named = f.named && !s.Generated
		l.anyNamed = l.anyNamed || s.Named
		l.Sources = append(l.Sources, s)
	}
}

// newSource decodes one file. If that could not be read, the Source has all but its text.
func (l *loader) newSource(f *javaFile) *Source {
	s := &Source{Path: f.path, Module: l.moduleAround(f.found), Root: f.sourceRoot}
	text := ""
	if f.err == nil {
		var declared encoding.Encoding
		if s.Module != nil {
			declared = s.Module.Encoding
		}
		s.File = source.Decode(f.path, f.data, declared)
		text = s.File.Text
	}
	s.Generated = saysGenerated(text)
	if s.Root == "" {
		s.Root = sourceRoot(f.path, packageOf(text))
	}
	return s
}

// moduleAround returns the module of the nearest build around a file, or nil.
func (l *loader) moduleAround(f found) *Module {
	for dir := range paths.Upward(filepath.Dir(f.path)) {
		if m := l.builds.Modules[dir]; m != nil && m.Root == f.root {
			return m
		}
		if dir == f.root {
			break
		}
	}
	return nil
}

// looseModule returns the module of a file with no build: that of its source root, or of all the sets in src.
func (l *loader) looseModule(s *Source, f found) *Module {
	dir := s.Root
	if src := filepath.Dir(filepath.Dir(dir)); filepath.Base(src) == "src" && filepath.Base(dir) == "java" {
		dir = filepath.Dir(src)
	}
	m := l.builds.Modules[dir]
	if m == nil {
		m = &Module{Name: filepath.Base(dir), Dir: dir, Root: f.root}
		l.builds.Modules[dir] = m
	}
	return m
}

// sourceRoot returns the folder above a file's package or, when the folders do not spell that, its own.
func sourceRoot(path, pkg string) string {
	dir := filepath.Dir(path)
	if top, ok := strings.CutSuffix(dir, paths.Separator+strings.ReplaceAll(pkg, ".", paths.Separator)); ok && pkg != "" {
		return filepath.Clean(top + paths.Separator)
	}
	return dir
}

func isIdentifier(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return !inIdentifier(r) })
}

func inIdentifier(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
