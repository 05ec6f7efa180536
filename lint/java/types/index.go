package types

import (
	"slices"
	"strings"
	"sync"

	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
	"flinklint/lint/project"
	"flinklint/lint/release"
	"flinklint/lint/source"
)

// Index finds the classes of a project, and parses a file only when something needs it.
type Index struct {
	units       []*Unit
	byFile      map[*source.File]*Unit
	packages    map[string]*javaPackage
	libraries   map[release.Version]*library
	extenders   map[string][]*Unit
	assignments map[*Field]int
	extended    map[*Class][]*Class
	parser      syntax.Parser
	binder      binder
	ahead       readAhead
}

type javaPackage struct {
	units []*Unit
	scan  sync.Once
	// names has the files that declare each top-level name.
	names map[string][]*Unit
}

// declaring returns the files that declare a top-level name in p, which may be nil. It is safe for concurrent use.
func (p *javaPackage) declaring(name string) []*Unit {
	if p == nil {
		return nil
	}
	p.scan.Do(func() {
		p.names = map[string][]*Unit{}
		for _, u := range p.units {
			for _, declared := range scanTopLevel(u.Source.File.Text) {
				p.names[declared] = append(p.names[declared], u)
			}
		}
	})
	return p.names[name]
}

// NewIndex indexes the project's Java files by package.
func NewIndex(p *project.Project) *Index {
	x := &Index{
		byFile: map[*source.File]*Unit{}, packages: map[string]*javaPackage{},
		libraries: map[release.Version]*library{}, extended: map[*Class][]*Class{}, assignments: map[*Field]int{},
		binder: binder{visible: map[string]*Local{}},
	}
	for _, src := range p.Sources {
		u := &Unit{Source: src, Package: scanPackage(src.File.Text), index: x, lib: x.library(src.Module.Flink.Version)}
		if x.packages[u.Package] == nil {
			x.packages[u.Package] = &javaPackage{}
		}
		x.packages[u.Package].units = append(x.packages[u.Package].units, u)
		x.units, x.byFile[src.File] = append(x.units, u), u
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
	for _, u := range x.packages[pkg].declaring(name) {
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
		extended := make([][]string, len(x.units))
		parallel.For(len(x.units), func(i int) { extended[i] = scanExtended(x.units[i].Source.File.Text) })
		for i, u := range x.units {
			for _, name := range extended[i] {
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
