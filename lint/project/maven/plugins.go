package maven

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/build"
	"flinklint/lint/project/maven/internal/xmltree"
)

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
func (m *model) readPlugins(module *build.Module) {
	compiler := m.plugin("maven-compiler-plugin")
	config := compiler.config
	for _, e := range compiler.executions {
		if e.id == "default-compile" {
			config = e.config
		}
	}
	option := func(name, property string) build.Value {
		if v := m.get(config, name); v.Text != "" {
			return v
		}
		return m.property(property)
	}
	for _, name := range []string{"release", "target", "source"} {
		module.SetJavaRelease(option(name, "maven.compiler."+name))
	}
	if m.unseen {
		module.SetJavaRelease(m.property("java.version")) // The convention of Spring Boot's parent, and of many others.
	}
	m.SetEncoding(module, option("encoding", "project.build.sourceEncoding"))

	for _, name := range []string{"maven-shade-plugin", "maven-assembly-plugin", "maven-jar-plugin", "exec-maven-plugin"} {
		if v := m.get(first(m.plugin(name).configs(), called("mainClass", "Main-Class", "program-class"))); v.Known() {
			module.MainClass = v.Text
			break
		}
	}
	module.FatJar = m.shade()
	if module.FatJar == nil {
		module.FatJar = m.assembly()
	}
	for _, p := range m.chain {
		module.AddOpens = cmp.Or(module.AddOpens, p.addOpens)
	}
	module.AddOpens = cmp.Or(module.AddOpens, build.Search(m.jvmConfig, "--add-opens"))
}

func addsOpens(n *xmltree.Node) bool {
	return n.Name == "Add-Opens" || strings.Contains(n.Text, "--add-opens")
}

// readLayout fills in the folders that the build declares.
func (m *model) readLayout(module *build.Module) {
	add := func(dirs *[]string, n *xmltree.Node) {
		if v := m.get(n); v.Known() {
			*dirs = append(*dirs, filepath.Join(module.Dir, v.Text))
		}
	}
	var main, tests, output *xmltree.Node
	for _, s := range m.on {
		main = cmp.Or(main, s.Child("build", "sourceDirectory"))
		tests = cmp.Or(tests, s.Child("build", "testSourceDirectory"))
		output = cmp.Or(output, s.Child("build", "directory"))
	}
	add(&module.MainDirs, main)
	add(&module.TestDirs, tests)
	add(&module.OutputDirs, output)
	helper := m.plugin("build-helper-maven-plugin")
	for goal, dirs := range map[string]*[]string{"add-source": &module.MainDirs, "add-test-source": &module.TestDirs} {
		for _, config := range helper.runs(goal) {
			for _, n := range config.List("sources") {
				add(dirs, n)
			}
		}
	}
}

// shade returns the jar that the Shade plugin makes. Of several it is one that merges, which may be the job's.
func (m *model) shade() (jar *build.FatJar) {
	shade := m.plugin("maven-shade-plugin")
	if !shade.at.Valid() || m.pom.project.Get("packaging") == "pom" {
		return nil
	}
	if m.unseen {
		return &build.FatJar{Tool: "shade", At: shade.at, Unknown: true}
	}
	for _, config := range shade.runs("shade") {
		if m.get(config, "skip").Text == "true" || jar != nil && jar.MergesServices.Valid() {
			continue
		}
		jar = &build.FatJar{Tool: "shade", At: shade.at}
		for name, patterns := range map[string]*build.Patterns{"includes": &jar.Includes, "excludes": &jar.Excludes} {
			for _, n := range config.List("artifactSet", name) {
				*patterns = append(*patterns, m.get(n).Text)
				jar.Unknown = jar.Unknown || !m.get(n).Known()
			}
		}
		for _, n := range config.List("transformers") {
			class, resource := m.expand(build.Value{Text: n.Attr("implementation"), At: n.At}).Text, m.get(n, "resource").Text
			if strings.HasSuffix(class, ".ServicesResourceTransformer") ||
				strings.HasSuffix(class, ".AppendingTransformer") && strings.HasPrefix(resource, "META-INF/services/org.apache.flink.table.") {
				jar.MergesServices = n.At
			}
		}
	}
	return jar
}

func (m *model) assembly() *build.FatJar {
	assembly := m.plugin("maven-assembly-plugin")
	nodes := assembly.configs()
	if !assembly.at.Valid() || m.get(assembly.config, "skipAssembly").Text == "true" || m.pom.project.Get("packaging") == "pom" {
		return nil
	}
	jar := &build.FatJar{Tool: "assembly", At: assembly.at, Unknown: m.unseen}
	if first(nodes, func(n *xmltree.Node) bool { return n.Text == "jar-with-dependencies" && n.Name == "descriptorRef" }) != nil {
		return jar
	}
	path := m.get(first(nodes, called("descriptor")))
	if !path.Known() {
		return nil
	}
	descriptor := m.ReadOptional(filepath.Join(filepath.Dir(m.pom.path), path.Text))
	if !build.Search(descriptor, "<format>jar<").Valid() || !build.Search(descriptor, "<unpack>true<").Valid() {
		return nil // It packs a distribution, or nothing shows that it does not.
	}
	jar.MergesServices = build.Search(descriptor, "metaInf-services")
	return jar
}

// readGenerators fills in what the plugins for Avro and protobuf say.
func (m *model) readGenerators(module *build.Module) {
	g := &module.Generators
	addDirs := func(p *plugin, names ...string) {
		for _, config := range p.configs() {
			for _, name := range names {
				for _, n := range append(slices.Clone(config.List(name)), config.Child(name)) {
					if v := m.get(n); v.Known() && m.pom.project.Get("packaging") != "pom" {
						g.Dirs = append(g.Dirs, filepath.Join(module.Dir, v.Text))
					}
				}
			}
		}
	}
	if avro := m.plugin("avro-maven-plugin"); avro.at.Valid() {
		g.Avro, g.AvroOptions = true, build.AvroDefaults(m.get(avro.version).Text)
		for _, name := range build.AvroSettings {
			if v := m.get(first(avro.configs(), called(name))); v.Known() {
				g.AvroOptions.Set(name, v.Text)
			}
		}
		addDirs(avro, "sourceDirectory")
	}
	for _, name := range []string{"protobuf-maven-plugin", "protoc-jar-maven-plugin"} {
		if proto := m.plugin(name); proto.at.Valid() {
			g.Proto = true
			addDirs(proto, "protoSourceRoot", "sourceDirectories", "inputDirectories")
		}
	}
}
