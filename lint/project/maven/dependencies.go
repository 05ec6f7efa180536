package maven

import (
	"cmp"
	"slices"

	"flinklint/lint/project/build"
	"flinklint/lint/project/maven/internal/xmltree"
)

// declaration is a dependency in a pom.
type declaration struct {
	build.Dependency
	key declarationKey
	// file is its systemPath.
	file string
	// versioned reports that it has a version of its own, which may be unknown.
	versioned bool
}

// declarationKey is equal for two declarations of the same dependency.
type declarationKey struct{ group, artifact, fileType, classifier string }

// declared reads a dependency as it is written, with no scope if it has none.
func (m *model) declared(n *xmltree.Node) declaration {
	text := func(name string) string { return m.get(n, name).Text }
	d := declaration{
		Dependency: build.NewDependency(text("groupId"), text("artifactId"), m.get(n, "version"), text("scope"), cmp.Or(n.Child("artifactId"), n).At),
		versioned:  n.Get("version") != "",
	}
	d.key, d.Optional = declarationKey{d.Group, d.Artifact, cmp.Or(text("type"), "jar"), text("classifier")}, text("optional") == "true"
	d.Classifier, d.file = d.key.classifier, text("systemPath")
	if d.key.fileType == "test-jar" {
		d.Classifier = "tests"
	}
	for _, exclusion := range n.List("exclusions") {
		d.Exclusions += m.get(exclusion, "groupId").Text + ":" + m.get(exclusion, "artifactId").Text + " "
	}
	return d
}

func (d declaration) same(other declaration) bool { return d.key == other.key }

// declaredIn reads a list of dependencies. Of two that are the same, the later counts.
func (m *model) declaredIn(list []*xmltree.Node) []declaration {
	all := make([]declaration, 0, len(list))
	for _, n := range list {
		d := m.declared(n)
		all = append(slices.DeleteFunc(all, d.same), d)
	}
	return all
}

// findManaged collects dependencyManagement, followed by that of the BOMs that it imports.
func (m *model) findManaged() {
	m.managedAt = map[declarationKey]int{}
	add := func(d *declaration) {
		if _, known := m.managedAt[d.key]; !known {
			m.managedAt[d.key], m.managed = len(m.managed), append(m.managed, d)
		}
	}
	var boms []*model
	for _, s := range m.on {
		for _, n := range s.List("dependencyManagement", "dependencies") {
			d := m.declared(n)
			add(&d)
			if d.Scope != "import" {
				continue
			}
			if bom := m.find(n, d.Version, s.pom, m.root); bom != nil {
				boms = append(boms, m.model(bom, m.root))
			} else if bom := m.repository.model(artifactOf(d.Dependency)); bom != nil {
				boms = append(boms, bom)
			} else {
				m.missing = append(m.missing, artifactOf(d.Dependency).String())
			}
		}
	}
	for _, bom := range boms {
		for _, d := range bom.managed {
			add(d)
		}
	}
}

// manager returns what the model prescribes. It does not refer to the model, so that the trees of the poms can be freed.
func (m *model) manager() build.Manager {
	managed, at := m.managed, m.managedAt
	return func(d build.Dependency) (build.Dependency, bool) {
		i, has := at[declarationKey{d.Group, d.Artifact, "jar", d.Classifier}]
		if !has {
			return d, false
		}
		return managed[i].Dependency, true
	}
}

// findDependencies collects the dependencies of the module, completed from dependencyManagement.
func (m *model) findDependencies() {
	for i, s := range slices.Concat(m.on, m.off) {
		list := m.declaredIn(s.List("dependencies"))
		m.declarations = slices.Grow(m.declarations, len(list))
		for _, d := range list {
			d.Conditional = i >= len(m.on)
			if !d.Conditional && slices.ContainsFunc(m.declarations, d.same) {
				continue // A child or a profile has overridden it.
			}
			if j, managed := m.managedAt[d.key]; managed {
				d.complete(m.managed[j])
			}
			d.Scope = cmp.Or(d.Scope, build.ScopeCompile)
			if d.Scope == "system" {
				d.Scope = build.ScopeProvided
			}
			d.Unpacked = d.Scope != build.ScopeCompile && d.Scope != build.ScopeRuntime
			m.declarations = append(m.declarations, d)
		}
	}
}

func (d *declaration) complete(managed *declaration) {
	if !d.versioned {
		d.Version, d.VersionAt = managed.Version, managed.VersionAt
	}
	d.Scope, d.Exclusions = cmp.Or(d.Scope, managed.Scope), cmp.Or(d.Exclusions, managed.Exclusions)
}
