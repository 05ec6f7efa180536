package project

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/internal/xmltree"
	"flinklint/lint/source"
)

// plugin returns the declarations of a plugin, the one that wins first, followed by its entries in
// pluginManagement. used counts the declarations.
func (m *model) plugin(artifact string) (nodes []*xmltree.Node, used int) {
	for _, path := range [][]string{{"build", "plugins"}, {"build", "pluginManagement", "plugins"}} {
		used = len(nodes)
		for _, s := range m.on {
			for _, n := range s.List(path...) {
				if n.Get("artifactId") == artifact && (s.pom == m.pom || n.Get("inherited") != "false") {
					nodes = append(nodes, n)
				}
			}
		}
	}
	return nodes, used
}

// first returns the first element at any depth that passes a test, or nil.
func first(nodes []*xmltree.Node, test func(*xmltree.Node) bool) *xmltree.Node {
	for _, top := range nodes {
		for n := range top.All() {
			if test(n) {
				return n
			}
		}
	}
	return nil
}

func called(names ...string) func(*xmltree.Node) bool {
	return func(n *xmltree.Node) bool { return slices.Contains(names, n.Name) }
}

// readPlugins fills in what the plugins say of compiling, packing and running the module.
func (m *model) readPlugins(module *Module) {
	compiler, _ := m.plugin("maven-compiler-plugin")
	option := func(name, property string) value {
		for _, n := range compiler {
			if v := m.get(n, "configuration", name); v.text != "" {
				return v
			}
		}
		return m.property(property)
	}
	for _, name := range []string{"release", "target", "source"} {
		module.setJavaRelease(option(name, "maven.compiler."+name))
	}
	if m.unseen {
		module.setJavaRelease(m.property("java.version")) // The convention of Spring Boot's parent, and of many others.
	}
	m.setEncoding(module, option("encoding", "project.build.sourceEncoding"))

	for _, name := range []string{"maven-shade-plugin", "maven-assembly-plugin", "maven-jar-plugin", "exec-maven-plugin"} {
		nodes, _ := m.plugin(name)
		if v := m.get(first(nodes, called("mainClass", "Main-Class", "program-class"))); v.known() {
			module.MainClass = v.text
			break
		}
	}
	if module.FatJar = m.shade(); module.FatJar == nil {
		module.FatJar = m.assembly()
	}
	for _, p := range m.chain {
		module.AddOpens = cmp.Or(module.AddOpens, p.addOpens)
	}
	module.AddOpens = cmp.Or(module.AddOpens, search(m.jvmConfig, "--add-opens"))
}

func addsOpens(n *xmltree.Node) bool {
	return n.Name == "Add-Opens" || strings.Contains(n.Text, "--add-opens")
}

// search returns the place of a text in a file, which may be nil, or zero.
func search(file *source.File, text string) source.Span {
	if file != nil {
		if i := strings.Index(file.Text, text); i >= 0 {
			return source.Span{File: file, Start: i, End: i + len(text)}
		}
	}
	return source.Span{}
}

func (m *model) shade() *FatJar {
	nodes, used := m.plugin("maven-shade-plugin")
	if used == 0 || m.pom.project.Get("packaging") == "pom" || m.get(first(nodes, called("skip"))).text == "true" ||
		!m.unseen && first(nodes, func(n *xmltree.Node) bool { return n.Name == "goal" && n.Text == "shade" }) == nil {
		return nil
	}
	jar := &FatJar{Tool: "shade", At: nodes[0].Child("artifactId").At, Unknown: m.unseen}
	jar.Selective = first(nodes, func(n *xmltree.Node) bool {
		return n.Name == "artifactSet" && n.Child("includes") != nil && first([]*xmltree.Node{n}, func(n *xmltree.Node) bool { return n.Text == "*:*" }) == nil
	}) != nil
	merges := first(nodes, func(n *xmltree.Node) bool {
		class := n.Attr("implementation")
		return strings.HasSuffix(class, ".ServicesResourceTransformer") ||
			strings.HasSuffix(class, ".AppendingTransformer") && strings.HasPrefix(n.Get("resource"), "META-INF/services/")
	})
	if merges != nil {
		jar.MergesServices = merges.At
	}
	return jar
}

func (m *model) assembly() *FatJar {
	nodes, used := m.plugin("maven-assembly-plugin")
	if used == 0 || m.pom.project.Get("packaging") == "pom" {
		return nil
	}
	jar := &FatJar{Tool: "assembly", At: nodes[0].Child("artifactId").At, Unknown: m.unseen}
	if first(nodes, func(n *xmltree.Node) bool { return n.Text == "jar-with-dependencies" && n.Name == "descriptorRef" }) != nil {
		return jar
	}
	path := m.get(first(nodes, called("descriptor")))
	if !path.known() {
		return nil
	}
	descriptor := m.readOptional(filepath.Join(filepath.Dir(m.pom.path), path.text))
	if !search(descriptor, "<format>jar<").Valid() || !search(descriptor, "<unpack>true<").Valid() {
		return nil // It packs a distribution, or nothing shows that it does not.
	}
	jar.MergesServices = search(descriptor, "metaInf-services")
	return jar
}
