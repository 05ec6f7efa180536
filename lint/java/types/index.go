package types

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
	"flinklint/lint/project"
	"flinklint/lint/release"
)

// Index finds the classes of a project, and parses a file only when something needs it.
type Index struct {
	units       []*Unit
	bySource    map[*project.Source]*Unit
	packages    map[string]*javaPackage
	libraries   map[release.Version]*library
	extenders   map[string][]*Unit
	assignments map[*Field]int
	extended    map[*Class][]*Class
}

type javaPackage struct {
	units []*Unit
	// declaring lists the files that declare each top-level name. It is filled on first use.
	declaring map[string][]*Unit
}

// NewIndex indexes the project's Java files by package.
func NewIndex(p *project.Project) *Index {
	x := &Index{
		bySource: map[*project.Source]*Unit{}, packages: map[string]*javaPackage{},
		libraries: map[release.Version]*library{}, extended: map[*Class][]*Class{}, assignments: map[*Field]int{},
	}
	for _, src := range p.Sources {
		version := src.Module.Flink.Version
		if x.libraries[version] == nil {
			x.libraries[version] = &library{facts: api.For(version), classes: map[string]*Class{}}
		}
		u := &Unit{Source: src, Package: scanPackage(src.File.Text), index: x, lib: x.libraries[version]}
		if x.packages[u.Package] == nil {
			x.packages[u.Package] = &javaPackage{}
		}
		x.packages[u.Package].units = append(x.packages[u.Package].units, u)
		x.units, x.bySource[src] = append(x.units, u), u
	}
	return x
}

// Units returns every Java file, sorted by path.
func (x *Index) Units() []*Unit { return x.units }

// Syntax returns the tree of a file. It is safe for concurrent use.
func (x *Index) Syntax(src *project.Source) *syntax.File { return x.bySource[src].Syntax() }

// ParseNamed starts to parse, on all cores, the files that the user named. Analysis need not wait for that:
// it parses a file itself if it gets there first. wait returns when all are parsed.
func (x *Index) ParseNamed() (wait func()) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(x.units)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(x.units)); i = next.Add(1) - 1 {
				if u := x.units[i]; u.Source.Named {
					u.Syntax()
				}
			}
		})
	}
	return workers.Wait
}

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
	candidates := slices.DeleteFunc(slices.Clone(x.declaring(pkg, name)), func(u *Unit) bool { return u.Source.Test && !from.Source.Test })
	if len(candidates) == 0 {
		return nil
	}
	best := slices.MinFunc(candidates, func(a, b *Unit) int { return from.distance(a) - from.distance(b) })
	far := from.distance(best) == outOfReach
	// A project that carries a copy of Flink's own API still means Flink by it.
	copied := strings.HasPrefix(pkg, "org.apache.flink.") && strings.Contains(pkg, ".api.") && !strings.Contains(pkg, ".connector")
	if far && len(candidates) > 1 || (far || copied) && from.lib.known(pkg+"."+name) != nil {
		return nil
	}
	return best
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

func (x *Index) declaring(pkg, name string) []*Unit {
	p := x.packages[pkg]
	if p == nil {
		return nil
	}
	if p.declaring == nil {
		p.declaring = map[string][]*Unit{}
		for _, u := range p.units {
			for _, declared := range scanTopLevel(u.Source.File.Text) {
				p.declaring[declared] = append(p.declaring[declared], u)
			}
		}
	}
	return p.declaring[name]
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
			for _, name := range scanExtended(u.Source.File.Text) {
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
