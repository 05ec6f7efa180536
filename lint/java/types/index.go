package types

import (
	"slices"
	"strings"

	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
	"flinklint/lint/project"
	"flinklint/lint/release"
	"flinklint/lint/source"
)

// Index finds the classes of a project, and parses a file only when something needs it.
type Index struct {
	units  []*Unit
	byFile map[*source.File]*Unit
	// packages lists, for each package and top-level name in it, the files that declare that.
	packages    map[string]map[string][]*Unit
	libraries   map[release.Version]*library
	extenders   map[string][]*Unit
	assignments map[*Field]int
	extended    map[*Class][]*Class
	parser      syntax.Parser
	binder      binder
	ahead       readAhead
}

// NewIndex indexes the project's Java files by package.
func NewIndex(p *project.Project) *Index {
	x := &Index{
		units: make([]*Unit, len(p.Sources)), byFile: map[*source.File]*Unit{}, packages: map[string]map[string][]*Unit{},
		libraries: map[release.Version]*library{}, extended: map[*Class][]*Class{}, assignments: map[*Field]int{},
		binder: binder{visible: map[string]*Local{}},
	}
	parallel.For(len(p.Sources), func(i int) {
		text := p.Sources[i].File.Text
		x.units[i] = &Unit{Source: p.Sources[i], Package: scanPackage(text), index: x, names: scanTopLevel(text), extends: scanExtended(text)}
	})
	for _, u := range x.units {
		if x.packages[u.Package] == nil {
			x.packages[u.Package] = map[string][]*Unit{}
		}
		for _, name := range u.names {
			x.packages[u.Package][name] = append(x.packages[u.Package][name], u)
		}
		x.byFile[u.Source.File], u.lib = u, x.library(u.Source.Module.Flink.Version)
	}
	return x
}

// Units returns every Java file, sorted by path.
func (x *Index) Units() []*Unit { return x.units }

// Unit returns the file of a source.
func (x *Index) Unit(src *project.Source) *Unit { return x.byFile[src.File] }

// topLevel resolves a top-level class as seen from a file.
func (x *Index) topLevel(from *Unit, pkg, name string) *Class {
	if u := x.topLevelFile(from, pkg, name); u != nil {
		return u.topLevel(name)
	}
	return from.lib.known(strings.TrimPrefix(pkg+"."+name, "."))
}

// topLevelFile finds the file of a top-level class: in the source root, the module, the modules that that uses,
// and, unless a library has the class, in the one place of the build that declares it.
func (x *Index) topLevelFile(from *Unit, pkg, name string) *Unit {
	best, candidates := x.nearest(from, pkg, name)
	if best == nil {
		return nil
	}
	far := from.distance(best) == outOfReach
	// A project that carries a copy of Flink's own API still means Flink by it.
	copied := strings.HasPrefix(pkg, "org.apache.flink.") && strings.Contains(pkg, ".api.") && !strings.Contains(pkg, ".connector")
	if far && candidates > 1 || (far || copied) && from.lib.known(pkg+"."+name) != nil {
		return nil
	}
	return best
}

// nearest returns the nearest of the files that declare a top-level class and that a file can see, and their number.
func (x *Index) nearest(from *Unit, pkg, name string) (best *Unit, candidates int) {
	for _, u := range x.packages[pkg][name] {
		if u.Source.Test && !from.Source.Test {
			continue
		}
		if candidates++; best == nil || from.distance(u) < from.distance(best) {
			best = u
		}
	}
	return best, candidates
}

const outOfReach = 1 << 20

func (u *Unit) distance(other *Unit) int {
	switch {
	case u == other:
		return 0
	case u.Source.Root == other.Source.Root && u.Source.Module == other.Source.Module:
		return 1
	case u.Source.Module == other.Source.Module:
		return 2
	}
	if i := slices.Index(u.Source.Module.Uses, other.Source.Module); i >= 0 {
		return 3 + i
	}
	return outOfReach
}

// Subclasses returns the named classes of the project that directly extend a class.
func (c *Class) Subclasses() []*Class {
	if !c.InSource() || c.Access&api.Final != 0 {
		return nil
	}
	x := c.Unit.index
	if x.extenders == nil {
		x.extenders = map[string][]*Unit{}
		for _, u := range x.units {
			for _, name := range u.extends {
				x.extenders[name] = append(x.extenders[name], u)
			}
		}
	}
	found, ok := x.extended[c]
	if !ok {
		for _, u := range x.extenders[c.Simple] {
			for _, sub := range u.Classes() {
				if sub.Super().Decl() == c && !slices.Contains(found, sub) {
					found = append(found, sub)
				}
			}
		}
		x.extended[c] = found
	}
	return found
}

// Leaf reports whether a value declared as c can only be an instance of c itself, as far as the project shows.
func (c *Class) Leaf() bool {
	return c != nil && (c.Access&api.Final != 0 || c.InSource() && !c.IsAbstract() && len(c.Subclasses()) == 0)
}
