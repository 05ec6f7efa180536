package project

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/internal/xmltree"
	"flinklint/lint/source"
)

// pom is one pom.xml.
type pom struct {
	path string
	// file and project are nil as far as it could not be read.
	file    *source.File
	project *xmltree.Node
	broken  bool
	// addOpens is where it passes --add-opens or writes Add-Opens, or zero.
	addOpens source.Span
}

func (p *pom) artifact() string { return p.project.Get("artifactId") }

func (p *pom) group() string {
	if group := p.project.Get("groupId"); group != "" {
		return group
	}
	return p.project.Get("parent", "groupId")
}

// is reports whether a parent, dependency or import names this pom.
func (p *pom) is(reference *xmltree.Node) bool {
	group := reference.Get("groupId")
	return p.artifact() == reference.Get("artifactId") && (p.group() == group || strings.Contains(group+p.group(), "${"))
}

// mavenReader reads the poms of a project.
type mavenReader struct {
	*loader
	byPath map[string]*pom
	// byArtifact is keyed by root and artifact id.
	byArtifact map[[2]string][]*pom
	models     map[*pom]*model
}

func (l *loader) readMaven() {
	dirs := slices.DeleteFunc(slices.Clone(l.builds), func(b *buildDir) bool { return b.pom == nil })
	r := &mavenReader{loader: l, byPath: map[string]*pom{}, byArtifact: map[[2]string][]*pom{}, models: map[*pom]*model{}}
	for _, dir := range dirs {
		key := [2]string{dir.root, dir.pom.artifact()}
		r.byPath[dir.pom.path], r.byArtifact[key] = dir.pom, append(r.byArtifact[key], dir.pom)
	}
	byName := map[[3]string][]*Module{}
	modules := make([]*Module, len(dirs))
	for i, dir := range dirs {
		m := r.model(dir.pom, dir.root).module()
		key := [3]string{m.Root, m.group, m.Name}
		modules[i], byName[key] = m, append(byName[key], m)
		l.addModule(m)
	}
	for _, m := range modules {
		for _, d := range m.Dependencies {
			if d.Scope == ScopeTest && !l.tests {
				continue
			}
			if used, ok := nearest(byName[[3]string{m.Root, d.Group, d.Artifact}], m.Dir, func(m *Module) string { return m.Dir }); ok {
				m.direct = append(m.direct, used)
			}
		}
	}
}

// nearest returns the candidate that shares the deepest folder with path.
func nearest[T any](candidates []T, path string, pathOf func(T) string) (best T, ok bool) {
	if len(candidates) == 0 {
		return best, false
	}
	for dir := range upward(path) {
		if i := slices.IndexFunc(candidates, func(c T) bool { return within(dir, pathOf(c)) }); i >= 0 {
			return candidates[i], true
		}
	}
	return best, false
}

// readPom fills in a pom from the file at its path.
func (l *loader) readPom(p *pom) {
	p.broken = true
	data, ok := l.read(p.path, MaxBuildSize)
	if !ok {
		return
	}
	var fault *xmltree.Error
	p.file, p.project, fault = xmltree.Parse(p.path, data)
	switch {
	case fault != nil && errors.Is(fault, xmltree.ErrTooDeep):
		l.problem(OverLimit, fault.At, "the pom is read only up to here: %v", fault)
	case fault != nil:
		l.problem(BrokenBuild, fault.At, "the pom is not well-formed XML: %v", fault)
	case p.project.Name != "project":
		l.problem(BrokenBuild, p.project.At, "the pom starts with <%s>, not with <project>", p.project.Name)
	default:
		p.broken = false
	}
	if n := first([]*xmltree.Node{p.project}, addsOpens); n != nil {
		p.addOpens = n.At
	}
}

// parent returns the parent of a pom, or nil when that is not on this disk. Maven looks at
// relativePath, and then among the modules of the build.
func (r *mavenReader) parent(p *pom, root string) *pom {
	reference := p.project.Child("parent")
	path := ".."
	if written := reference.Child("relativePath"); written != nil {
		path = written.Text
	}
	if path != "" {
		candidate := r.pomAt(filepath.Join(filepath.Dir(p.path), filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))))
		if candidate != nil && (candidate.is(reference) || candidate.broken && candidate.artifact() == "") {
			return candidate
		}
	}
	return r.find(reference, p, root)
}

// pomAt returns the pom that a file or a folder holds, or nil. It need not be one that the walk has found.
func (r *mavenReader) pomAt(path string) *pom {
	inFolder := filepath.Join(path, "pom.xml")
	if p := cmp.Or(r.byPath[path], r.byPath[inFolder]); p != nil {
		return p
	}
	for _, file := range []string{path, inFolder} {
		if isFile(file) {
			r.byPath[file] = &pom{path: file}
			r.readPom(r.byPath[file])
			return r.byPath[file]
		}
	}
	return nil
}

// find returns the pom of the project that a reference in from names, or nil.
func (r *mavenReader) find(reference *xmltree.Node, from *pom, root string) *pom {
	candidates := slices.Clone(r.byArtifact[[2]string{root, reference.Get("artifactId")}])
	candidates = slices.DeleteFunc(candidates, func(p *pom) bool { return !p.is(reference) })
	found, _ := nearest(candidates, from.path, func(p *pom) string { return p.path })
	return found
}

// profiles divides the profiles of a pom into those that a plain build has on, and the others.
func (p *pom) profiles(requested []string, properties map[string]value) (on, off []*xmltree.Node) {
	var byDefault []*xmltree.Node
	for _, profile := range p.project.List("profiles") {
		switch {
		case slices.Contains(requested, profile.Get("id")) || p.activates(profile.Child("activation"), properties):
			on = append(on, profile)
		case profile.Get("activation", "activeByDefault") == "true":
			byDefault = append(byDefault, profile)
		default:
			off = append(off, profile)
		}
	}
	if len(on) == 0 {
		return byDefault, off
	}
	return on, append(off, byDefault...)
}

// activates reports whether the conditions of a profile hold on every machine.
func (p *pom) activates(activation *xmltree.Node, properties map[string]value) bool {
	property, file := activation.Child("property"), activation.Child("file")
	if property == nil && file == nil || activation.Child("jdk") != nil || activation.Child("os") != nil {
		return false
	}
	if property != nil {
		name, absent := strings.CutPrefix(property.Get("name"), "!")
		wanted, differs := strings.CutPrefix(property.Get("value"), "!")
		given, defined := properties[name]
		if wanted == "" && defined == absent || wanted != "" && (given.text == wanted) == differs {
			return false
		}
	}
	exists := func(path string) bool {
		path = strings.NewReplacer("${basedir}", ".", "${project.basedir}", ".").Replace(path)
		_, err := os.Stat(filepath.Join(filepath.Dir(p.path), path))
		return err == nil
	}
	return file == nil || file.Get("exists") != "" && exists(file.Get("exists")) || file.Get("missing") != "" && !exists(file.Get("missing"))
}
