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
// scope that it has here. The project's own modules are left out.
func (m *Module) Libraries() []Dependency { return slices.Clone(m.libraries()) }

func (m *Module) libraries() []Dependency {
	m.listing.Do(func() { m.listed = m.listLibraries() })
	return m.listed
}

func (m *Module) listLibraries() []Dependency {
	all := m.ownLibraries()
	listed := map[Dependency]bool{}
	for _, use := range m.Direct {
		for _, d := range use.passedOn() {
			overridden := m.NearestWins && slices.ContainsFunc(m.Dependencies, func(own Dependency) bool {
				return own.Group == d.Group && own.Artifact == d.Artifact && !own.Conditional
			})
			if !overridden && !listed[d] {
				listed[d] = true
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

// passedOn returns the libraries that a use brings, directly or not.
func (use Use) passedOn() (libraries []Dependency) {
	passes := func(d Dependency) bool {
		return !d.Optional && (d.Scope == ScopeCompile || d.Scope == ScopeRuntime) && !use.Exclusions.Match(d)
	}
	seen := map[*Module]bool{use.Module: true}
	for queue := []Use{use}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, d := range at.Module.ownLibraries() {
			if passes(d) && !at.Exclusions.Match(d) {
				libraries = append(libraries, d.through(at.By))
			}
		}
		for _, next := range at.Module.Direct {
			if passes(next.By) && !seen[next.Module] {
				seen[next.Module] = true
				queue = append(queue, Use{next.Module, next.By.through(at.By), next.Exclusions})
			}
		}
	}
	return libraries
}

// through returns a dependency as it is for who gets it by way of another.
func (d Dependency) through(by Dependency) Dependency {
	if by.Scope != ScopeCompile {
		d.Scope = by.Scope
	}
	d.Conditional, d.Unpacked = d.Conditional || by.Conditional, by.Unpacked
	return d
}
