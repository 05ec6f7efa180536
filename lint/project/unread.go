package project

import (
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/source"
)

// otherLanguages lists the endings of the files that compile against Java, and are not parsed.
var otherLanguages = []string{".scala", ".kt", ".groovy"}

// Dependents is the code that is not analysed, and that an edit could still break.
type Dependents struct {
	// Tests holds the Java files of the tests that were skipped.
	Tests []*Source
	// Foreign holds the files in other languages.
	Foreign []*source.File
}

// Dependents reads that code. Few runs need it, so the walk has only noted where it is. It leaves out the tests of
// the modules that are known not to depend on the part.
func (p *Part) Dependents() Dependents {
	var d Dependents
	own, builds := map[*Module]bool{}, map[*Module]bool{}
	for _, m := range p.Modules {
		own[m], builds[m.Outermost] = true, true
	}
	apart := func(s Source) bool {
		m := s.Module
		return m != nil && m.Build != nil && !own[m] && (m.DependenciesComplete || !builds[m.Outermost]) &&
			!slices.ContainsFunc(m.Tested, func(used *Module) bool { return own[used] })
	}
	for queue := slices.DeleteFunc(slices.Clone(p.project.unread), apart); len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		ext := filepath.Ext(s.Path)
		entries, _ := p.project.FS.ReadDir(s.Path) // A file has none, and what is skipped need not be readable.
		for _, e := range entries {
			if e.IsDir() || source.IsFile(p.project.FS, filepath.Join(s.Path, e.Name())) { // but no link to a folder, which may loop
				queue = append(queue, Source{Path: filepath.Join(s.Path, e.Name()), Module: s.Module, Root: s.Root})
			}
		}
		if ext != ".java" && !slices.Contains(otherLanguages, ext) {
			continue
		}
		data, err := source.Read(p.project.FS, s.Path, MaxJavaSize)
		switch {
		case err != nil:
		case ext == ".java":
			s.Test, s.File = true, source.Decode(s.Path, data, s.Module.Encoding)
			d.Tests = append(d.Tests, &s)
		default:
			d.Foreign = append(d.Foreign, source.Decode(s.Path, data, nil))
		}
	}
	slices.SortFunc(d.Tests, func(a, b *Source) int { return strings.Compare(a.Path, b.Path) })
	return d
}

// noteTests remembers a skipped file or folder of tests, in the source root at root.
func (l *loader) noteTests(f found, root string) {
	module := l.moduleAround(f)
	if module == nil {
		module = &Module{Dir: root, Root: f.root}
	}
	l.unread = append(l.unread, Source{Path: f.path, Module: module, Root: root})
}
