package project

import (
	"cmp"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/java/api"
	"flinklint/lint/project/internal/paths"
	"flinklint/lint/project/jars"
)

// Part is a set of modules whose code has nothing to do with that of the others. A monorepo is checked one part after
// another, so that its time is the sum of theirs, and its memory that of the largest.
type Part struct {
	// Modules is sorted by folder, and Sources by path.
	Modules []*Module
	Sources []*Source
	// Lacks holds the sources of jars that could not be read.
	Lacks []Lack

	project *Project
	// followed holds the jars whose sources have been looked for.
	followed map[*jars.Jar]bool
}

// Whole returns the project as one part, with the sources of jars that some of its parts have gained.
func (p *Project) Whole(parts ...*Part) *Part {
	whole := &Part{Modules: p.Modules, Sources: slices.Clip(p.Sources), project: p}
	for _, part := range parts {
		whole.Lacks = append(whole.Lacks, part.Lacks...)
		for _, s := range part.Sources {
			if s.Jar != nil {
				whole.Sources = append(whole.Sources, s)
			}
		}
	}
	if len(whole.Sources) > len(p.Sources) {
		sortSources(whole.Sources)
		whole.Sources = slices.CompactFunc(whole.Sources, func(a, b *Source) bool { return a.Path == b.Path })
	}
	return whole
}

// Source returns the Java file at a path, or nil.
func (p *Part) Source(path string) *Source {
	i, ok := slices.BinarySearchFunc(p.Sources, path, func(s *Source, path string) int { return strings.Compare(s.Path, path) })
	if !ok {
		return nil
	}
	return p.Sources[i]
}

// Parts splits the project. Modules belong together if one depends on the other, or imports a class that only the other has.
// The parts that have Java files are in order of path, and rest holds the other modules.
func (p *Project) Parts() (parts []*Part, rest *Part) {
	groups := unions{}
	for _, m := range p.Modules {
		for _, use := range m.Direct {
			groups.join(m, use.Module)
		}
	}
	if slices.ContainsFunc(p.Sources, func(s *Source) bool { return groups.of(s.Module) != groups.of(p.Sources[0].Module) }) {
		joinByImports(groups, p.Sources)
	}
	byGroup := map[*Module]*Part{}
	for _, s := range p.Sources {
		group := groups.of(s.Module)
		if byGroup[group] == nil {
			byGroup[group] = &Part{project: p}
			parts = append(parts, byGroup[group])
		}
		byGroup[group].Sources = append(byGroup[group].Sources, s)
	}
	rest = &Part{project: p}
	for _, m := range p.Modules {
		part := cmp.Or(byGroup[groups.of(m)], rest)
		part.Modules = append(part.Modules, m)
	}
	return parts, rest
}

// unions leads from each module to another of its group, up to the one that stands for the group.
type unions map[*Module]*Module

func (u unions) of(m *Module) *Module {
	next := u[m]
	if next == nil {
		return m
	}
	u[m] = u.of(next)
	return u[m]
}

func (u unions) join(a, b *Module) {
	if a, b = u.of(a), u.of(b); a != b {
		u[a] = b
	}
}

// joinByImports makes up for the dependencies that no build in sight declares. A class goes by the name of its file.
func joinByImports(groups unions, sources []*Source) {
	classes := map[string]map[string][]*Source{}
	for _, s := range sources {
		pkg, name := packageOf(s.File.Text), strings.TrimSuffix(filepath.Base(s.Path), ".java")
		if classes[pkg] == nil {
			classes[pkg] = map[string][]*Source{}
		}
		classes[pkg][name] = append(classes[pkg][name], s)
	}
	type scope struct {
		module *Module
		pkg    string
	}
	outside := map[scope]map[string]*Module{}
	for _, s := range sources {
		for pkg, name := range importsOf(s) {
			if name != "*" {
				groups.join(s.Module, cmp.Or(supplier(s.Module, classes[pkg][name]), s.Module))
				continue
			}
			in := scope{s.Module, pkg}
			if outside[in] == nil {
				outside[in] = map[string]*Module{}
				for name, declaring := range classes[pkg] {
					if m := supplier(s.Module, declaring); m != nil {
						outside[in][name] = m
					}
				}
			}
			if len(outside[in]) > 0 {
				for word := range strings.FieldsFuncSeq(s.File.Text, func(r rune) bool { return !inIdentifier(r) }) {
					groups.join(s.Module, cmp.Or(outside[in][word], s.Module))
				}
			}
		}
	}
}

// supplier returns the module from which another takes a class without depending on it: the only one that declares it, in
// the nearest folder that has any. It returns nil if there is none, or no need of one.
func supplier(m *Module, declaring []*Source) *Module {
	if len(declaring) == 0 || slices.ContainsFunc(declaring, func(s *Source) bool { return s.Module == m || slices.Contains(m.Uses, s.Module) }) {
		return nil
	}
	near := declaring
	for dir := range paths.Upward(m.Dir) {
		near = slices.DeleteFunc(slices.Clone(declaring), func(s *Source) bool { return !paths.Within(dir, s.Path) })
		if len(near) > 0 {
			break
		}
	}
	// For a copy of a library's class, the library stands.
	if len(near) != 1 || api.Has(packageOf(near[0].File.Text)+"."+strings.TrimSuffix(filepath.Base(near[0].Path), ".java")) {
		return nil
	}
	return near[0].Module
}

// importsOf yields the packages that a file takes classes from, each with the class's name or with *. Its own comes first.
func importsOf(s *Source) iter.Seq2[string, string] {
	return func(yield func(pkg, name string) bool) {
		if !yield(packageOf(s.File.Text), "*") {
			return
		}
		for _, imported := range s.Imports() {
			imported = strings.TrimSpace(strings.TrimPrefix(imported, "static "))
			// Any of its names may be the top-level class, with members after it.
			for dot := strings.LastIndexByte(imported, '.'); dot > 0; dot = strings.LastIndexByte(imported, '.') {
				if !yield(imported[:dot], imported[dot+1:]) {
					return
				}
				if imported = imported[:dot]; imported == strings.ToLower(imported) {
					break
				}
			}
		}
	}
}
