package project

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/build"
	"flinklint/lint/project/internal/paths"
	"flinklint/lint/project/schema"
	"flinklint/lint/source"
)

// This file adds the classes that a build generates: those that it has left on the disk, and else those that its schemas describe.

// schemaFile is an .avsc or a .proto file that the walk has found.
type schemaFile struct {
	found
	file *source.File
	// err is why there is no file.
	err error
}

// maxDerivedSize bounds the text of a class that is derived from a schema. Each field makes hundreds of bytes.
const maxDerivedSize = 8 << 20

// isGeneratedOutput reports whether the folders below a build's output lead to generated sources.
func (l *loader) isGeneratedOutput(folders []string) bool {
	return slices.ContainsFunc(folders, func(name string) bool { return strings.HasPrefix(name, "generated") }) &&
		(l.builds.Tests || !slices.ContainsFunc(folders, isTestOutput))
}

func isTestOutput(folder string) bool {
	return build.IsTestSet(folder) || strings.HasPrefix(folder, "generated-test")
}

// readOutput reads the generated sources in the output folder of a build. The summary counts that folder as skipped.
func (w *walker) readOutput(output string, at place) {
	at.named, at.sourceRoot = false, ""
	var read func(dir string)
	read = func(dir string) {
		entries, _ := w.FS.ReadDir(dir) // What is skipped need not be readable.
		for _, e := range entries {
			switch path := filepath.Join(dir, e.Name()); {
			case e.IsDir() && (dir != output || w.isGeneratedOutput([]string{e.Name()})):
				read(path)
			case dir != output && e.Type().IsRegular() && strings.HasSuffix(path, ".java"):
				f := &javaFile{found: found{path, at}, output: true}
				w.java = append(w.java, f)
				w.reads.Add(func() { f.data, f.err = source.Read(w.FS, path, MaxJavaSize) })
			}
		}
	}
	read(output)
}

// addOutput keeps a file of a build's output, if it is a generated source.
func (l *loader) addOutput(s *Source, f found) {
	if _, folders := foldersAbove(s, f.root); s.File != nil && s.Module != nil && l.isGeneratedOutput(folders) {
		s.Generated, s.Test = true, slices.ContainsFunc(folders, isTestOutput)
		l.output = append(l.output, s)
	}
}

// addGenerated adds the generated classes that no source of their module declares, as one of Delombok's would.
// One on the disk counts, unless its schema has changed since.
func (l *loader) addGenerated() {
	derived := l.derive()
	if len(derived)+len(l.output) == 0 {
		return
	}
	type class struct {
		module    *Module
		pkg, file string
	}
	classOf := func(s *Source) class { return class{s.Module, packageOf(s.File.Text), filepath.Base(s.Path)} }
	written, chosen := map[class]bool{}, map[class]*Source{}
	for _, s := range l.Sources {
		written[classOf(s)] = true
	}
	for _, s := range slices.Concat(l.output, derived) {
		if c := classOf(s); !written[c] && (chosen[c] == nil || s.Schema != nil && l.newer(s.Schema.Path, chosen[c].Path)) {
			chosen[c] = s
		}
	}
	for _, s := range chosen {
		l.Sources = append(l.Sources, s)
	}
	sortSources(l.Sources)
}

func sortSources(sources []*Source) {
	slices.SortFunc(sources, func(a, b *Source) int { return strings.Compare(a.Path, b.Path) })
}

func (l *loader) newer(path, than string) bool {
	a, errA := l.FS.Stat(path)
	b, errB := l.FS.Stat(than)
	return errA == nil && errB == nil && a.ModTime().After(b.ModTime())
}

// derive returns the classes that the schemas describe.
func (l *loader) derive() (derived []*Source) {
	owners, byPath := map[*source.File]*Module{}, map[string]*schemaFile{}
	avro := map[*Module][]*source.File{}
	var protos []*source.File
	for _, s := range l.schemas {
		m := l.generatorOf(s.found)
		if m == nil {
			continue
		}
		if s.err != nil {
			l.lacks = append(l.lacks, Lack{Name: s.path, Cause: source.Cause(s.err).Error()})
			continue
		}
		owners[s.file], byPath[s.path] = m, s
		if strings.HasSuffix(s.path, ".avsc") {
			avro[m] = append(avro[m], s.file)
		} else {
			protos = append(protos, s.file)
		}
	}
	classes, faults := schema.Proto(protos)
	for _, m := range l.Modules {
		if len(avro[m]) > 0 {
			more, moreFaults := schema.Avro(avro[m], m.Generators.AvroOptions)
			classes, faults = append(classes, more...), append(faults, moreFaults...)
		}
	}
	for _, c := range classes {
		if len(c.Text) > maxDerivedSize {
			faults = append(faults, schema.Fault{File: c.From, Err: fmt.Errorf("its class %s is %w of %d MB", c.Name, source.ErrTooLarge, maxDerivedSize>>20)})
			continue
		}
		root := c.From.Path + archiveMark
		path := filepath.Join(root, c.Name+".java")
		if c.Package != "" {
			path = filepath.Join(root, c.Package, c.Name+".java")
		}
		derived = append(derived, &Source{
			Path: path, Module: owners[c.From], Root: root, Test: byPath[c.From.Path].test, Generated: true,
			Schema: c.From, File: &source.File{Path: path, Text: c.Text},
		})
	}
	for _, f := range faults {
		l.lacks = append(l.lacks, Lack{Name: f.File.Path, Cause: f.Err.Error()})
	}
	return derived
}

// archiveMark follows the path of a file in that of a Source which is taken from it.
const archiveMark = "!"

// generatorOf returns the module that generates classes from a schema, or nil. Among resources, a schema may be mere data.
func (l *loader) generatorOf(f found) *Module {
	around := l.moduleAround(f)
	names := func(m *Module) bool { return m.Root == f.root && paths.WithinAny(m.Generators.Dirs, f.path) }
	if i := slices.IndexFunc(l.Modules, names); i >= 0 && (around == nil || !names(around)) {
		return l.Modules[i]
	}
	if around == nil { // With no build, it serves the first sources of its project.
		if i := slices.IndexFunc(l.Modules, func(m *Module) bool { return m.Root == f.root && m.Build == nil }); i >= 0 && !f.resources {
			return l.Modules[i]
		}
		return nil
	}
	plugin := map[string]bool{".avsc": around.Generators.Avro, ".proto": around.Generators.Proto}[filepath.Ext(f.path)]
	if f.resources && !plugin && around.DependenciesComplete {
		return nil
	}
	return around
}

// readSchema reads a schema. One that cannot be read describes no class.
func (w *walker) readSchema(f found) {
	s := &schemaFile{found: f}
	if set := strings.Split(paths.Relative(f.root, f.path), "/"); !s.test {
		i := slices.Index(set, "src")
		s.test = i >= 0 && build.IsTestSet(set[i+1])
	}
	if s.test && !w.builds.Tests {
		return
	}
	w.schemas = append(w.schemas, s)
	w.reads.Add(func() {
		var data []byte
		if data, s.err = source.Read(w.FS, f.path, MaxJavaSize); s.err == nil {
			s.file = source.Decode(f.path, data, nil)
		}
	})
}
