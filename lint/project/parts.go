package project

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/internal/parallel"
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

// Parts splits the project. Modules belong together if one depends on the other, or names a class that only the other has.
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
	top := u.of(next)
	if top != next {
		u[m] = top
	}
	return top
}

// join unites the groups of two modules. b may be nil.
func (u unions) join(a, b *Module) {
	if b == nil {
		return
	}
	if a, b = u.of(a), u.of(b); a != b {
		u[a] = b
	}
}

// joinByImports makes up for the dependencies that no build in sight declares. A class goes by the name of its file.
func joinByImports(groups unions, sources []*Source) {
	packages, classes := make([]string, len(sources)), map[string]map[string][]*Source{}
	for i, s := range sources {
		pkg, name := packageOf(s.File.Text), strings.TrimSuffix(filepath.Base(s.Path), ".java")
		if classes[pkg] == nil {
			classes[pkg] = map[string][]*Source{}
		}
		packages[i], classes[pkg][name] = pkg, append(classes[pkg][name], s)
	}
	names := make([][]string, len(sources))
	parallel.For(len(sources), func(i int) {
		imports, code := splitImports(skipComments(sources[i].File.Text))
		names[i] = append(imports, qualifiedNames(code, classes)...)
	})
	// What is worked out for one file holds for the next, as long as that is in the same module.
	var module *Module
	imported, outside := map[string]bool{}, map[string]map[string]*Module{}
	importAll := func(s *Source, pkg string) {
		suppliers, known := outside[pkg]
		if !known {
			suppliers = suppliersOf(module, classes[pkg])
			outside[pkg] = suppliers
		}
		if len(suppliers) > 0 {
			for word := range strings.FieldsFuncSeq(s.File.Text, func(r rune) bool { return !inIdentifier(r) }) {
				groups.join(module, suppliers[word])
			}
		}
	}
	for i, s := range sources {
		if s.Module != module {
			module = s.Module
			clear(imported)
			clear(outside)
		}
		importAll(s, packages[i])
		for _, name := range names[i] {
			if pkg, all := strings.CutSuffix(name, ".*"); all && classes[pkg] != nil {
				importAll(s, pkg)
			} else if !imported[name] {
				imported[name] = true
				groups.join(module, supplier(module, declaring(classes, strings.TrimPrefix(name, "static "))))
			}
		}
	}
}

// qualifiedNames returns the classes that code names with their package, and so need not import.
func qualifiedNames(code string, classes map[string]map[string][]*Source) (names []string) {
	for end := 0; ; {
		dot := strings.IndexByte(code[end:], '.')
		if dot < 0 {
			return names
		}
		dot += end
		end = dot + 1
		if end == len(code) || code[end] < 'A' || code[end] > 'Z' {
			continue
		}
		pkg := code[len(strings.TrimRightFunc(code[:dot], inName)):dot]
		name := code[end : len(code)-len(strings.TrimLeftFunc(code[end:], inIdentifier))]
		if pkg != "" && classes[pkg][name] != nil {
			names = append(names, pkg+"."+name)
		}
		end = len(code) - len(strings.TrimLeftFunc(code[end:], inName))
	}
}

func inName(r rune) bool { return r == '.' || inIdentifier(r) }

// declaring returns the files of the top-level class in an imported name, which may go on with members.
func declaring(classes map[string]map[string][]*Source, name string) []*Source {
	for dot := strings.LastIndexByte(name, '.'); dot > 0; dot = strings.LastIndexByte(name, '.') {
		if found := classes[name[:dot]][name[dot+1:]]; found != nil {
			return found
		}
		name = name[:dot]
	}
	return nil
}

// suppliersOf returns the supplier of each class of a package that has one.
func suppliersOf(m *Module, classes map[string][]*Source) (suppliers map[string]*Module) {
	for name, declaring := range classes {
		if found := supplier(m, declaring); found != nil {
			if suppliers == nil {
				suppliers = map[string]*Module{}
			}
			suppliers[name] = found
		}
	}
	return suppliers
}

// supplier returns the module from which another takes a class without depending on it: the only one that declares it, in
// the nearest folder that has any. It returns nil if there is none, or no need of one.
func supplier(m *Module, declaring []*Source) *Module {
	if len(declaring) == 0 || slices.ContainsFunc(declaring, func(s *Source) bool { return s.Module == m || slices.Contains(m.Uses, s.Module) }) {
		return nil
	}
	near := paths.Nearest(declaring, m.Dir, func(s *Source) string { return s.Path })
	// For a copy of a library's class, the library stands.
	if len(near) != 1 || api.Has(packageOf(near[0].File.Text)+"."+strings.TrimSuffix(filepath.Base(near[0].Path), ".java")) {
		return nil
	}
	return near[0].Module
}
