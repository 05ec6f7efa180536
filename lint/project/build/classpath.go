package build

import (
	"path"
	"slices"
	"strings"

	"flinklint/lint/source"
)

// Use is a dependency that a module of the project stands for.
type Use struct {
	Module *Module
	By     Dependency
	// Exclusions holds what the user does not want of the module's dependencies.
	Exclusions Patterns
}

// Patterns are of the form group:artifact, or a group alone, with the wildcards * and ?.
type Patterns []string

// Match reports whether any of the patterns names a dependency.
func (patterns Patterns) Match(d Dependency) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		parts := append(strings.Split(pattern, ":"), "*")
		group, _ := path.Match(parts[0], d.Group) // What is no pattern names nothing.
		artifact, _ := path.Match(parts[1], d.Artifact)
		return group && artifact
	})
}

// FatJar is a jar that holds a job with its dependencies.
type FatJar struct {
	// Tool is "shade", "assembly" or "shadow", or "jar" for a Gradle jar task that unpacks the class path.
	Tool string
	// At is where the build asks for it.
	At source.Span
	// MergesServices is where the build merges the files of META-INF/services, or zero when it does not.
	MergesServices source.Span
	// DropsDuplicates reports that all but one file of a name are dropped before any could be merged, as by Shadow 9.
	DropsDuplicates bool
	// Unknown reports that a parent, descriptor or script that cannot be seen may merge them, or choose what is packed.
	Unknown bool
	// Includes, unless it is empty, names the dependencies to pack. Excludes names those to leave out.
	Includes, Excludes Patterns
}

// Packs reports whether one of its module's Libraries is in the jar in every build.
func (j *FatJar) Packs(d Dependency) bool {
	return !d.Conditional && !d.Unpacked && (len(j.Includes) == 0 || j.Includes.Match(d)) && !j.Excludes.Match(d)
}

// Has reports whether one of Libraries is an artifact, in any scope and under any condition. A Scala suffix is ignored.
func (m *Module) Has(group, artifact string) bool {
	artifact = withoutScala(artifact)
	return slices.ContainsFunc(m.libraries(), func(d Dependency) bool { return d.Group == group && d.Name() == artifact })
}

// Libraries returns the dependencies of the module, and those that the modules which it uses pass on, each in the
// scope that it has here. The project's own modules are left out, and of equal declarations in the used modules the first stands for all.
func (m *Module) Libraries() []Dependency { return slices.Clone(m.libraries()) }

func (m *Module) libraries() []Dependency {
	m.listing.Do(func() { m.listed = m.listLibraries() })
	return m.listed
}

func (m *Module) listLibraries() []Dependency {
	all := m.ownLibraries()
	listed := map[Dependency]bool{}
	for _, use := range m.Direct {
		for d := range use.passedOn {
			key := d
			key.At, key.VersionAt = source.Span{}, source.Span{}
			if listed[key] {
				continue
			}
			listed[key] = true
			overridden := m.NearestWins && slices.ContainsFunc(m.Dependencies, func(own Dependency) bool {
				return own.Group == d.Group && own.Artifact == d.Artifact && !own.Conditional
			})
			if !overridden {
				all = append(all, d)
			}
		}
	}
	return all
}

func (m *Module) ownLibraries() []Dependency {
	return slices.DeleteFunc(slices.Clone(m.Dependencies), func(d Dependency) bool {
		return slices.ContainsFunc(m.Direct, func(use Use) bool { return use.By == d })
	})
}

// transitive reports whether the users of a module get this dependency of it.
func (d *Dependency) transitive() bool {
	return !d.Optional && (d.Scope == ScopeCompile || d.Scope == ScopeRuntime)
}

func (m *Module) exports() []Dependency {
	m.exporting.Do(func() {
		m.exported = slices.DeleteFunc(m.ownLibraries(), func(d Dependency) bool { return !d.transitive() })
	})
	return m.exported
}

// passedOn yields the libraries that a use brings, directly or not.
func (use Use) passedOn(yield func(Dependency) bool) {
	type step struct {
		*Use
		way way
	}
	size := len(use.Module.Uses) + 1
	seen := make(map[*Module]bool, size)
	seen[use.Module] = true
	queue := append(make([]step, 0, size), step{&use, way{use.By.Scope, use.By.Conditional, use.By.Unpacked}})
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		for _, d := range at.Module.exports() {
			if !use.Exclusions.Match(d) && !at.Exclusions.Match(d) {
				w := d.wayAfter(at.way)
				d.Scope, d.Conditional, d.Unpacked = w.scope, w.conditional, w.unpacked
				if !yield(d) {
					return
				}
			}
		}
		for k := range at.Module.Direct {
			if next := &at.Module.Direct[k]; next.By.transitive() && !seen[next.Module] && !use.Exclusions.Match(next.By) {
				seen[next.Module], queue = true, append(queue, step{next, next.By.wayAfter(at.way)})
			}
		}
	}
}

// way is how a module gets a dependency through a chain of others.
type way struct {
	scope                 string
	conditional, unpacked bool
}

// wayAfter returns the way that goes on with the dependency.
func (d *Dependency) wayAfter(w way) way {
	if w.scope == ScopeCompile {
		w.scope = d.Scope
	}
	w.conditional = w.conditional || d.Conditional
	return w
}
