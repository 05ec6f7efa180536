package maven

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/project/build"
	"flinklint/lint/project/maven/internal/xmltree"
	"flinklint/lint/source"
)

// profiles divides the profiles of a pom in the chain into those that a plain build has on, and the others.
func (m *model) profiles(p *pom, line commandLine) (on, off []*xmltree.Node) {
	var byDefault []*xmltree.Node
	for _, profile := range p.project.List("profiles") {
		switch wanted, named := line.profiles[profile.Get("id")]; {
		case named && !wanted:
			off = append(off, profile)
		case wanted || m.activates(profile.Child("activation"), line):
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

// activates reports whether a profile has conditions, and all of them hold.
func (m *model) activates(activation *xmltree.Node, line commandLine) bool {
	held := false
	for _, condition := range activation.List() {
		switch condition.Name {
		case "property":
			held = propertyHolds(condition, line.properties)
		case "file":
			held = m.fileHolds(condition)
		case "jdk":
			held = jdkHolds(condition.Text, m.jdk())
		case "os":
			held = osHolds(condition)
		default:
			continue
		}
		if !held {
			break
		}
	}
	return held
}

func propertyHolds(condition *xmltree.Node, properties map[string]build.Value) bool {
	name, absent := strings.CutPrefix(condition.Get("name"), "!")
	wanted, differs := strings.CutPrefix(condition.Get("value"), "!")
	if wanted == "" {
		return (properties[name].Text == "") == absent
	}
	return (properties[name].Text == wanted) != differs
}

// fileHolds looks in the folder of the module that is built, also for a profile of its parent.
func (m *model) fileHolds(condition *xmltree.Node) bool {
	path := cmp.Or(condition.Get("exists"), condition.Get("missing"))
	path = strings.NewReplacer("${basedir}", ".", "${project.basedir}", ".").Replace(path)
	return path != "" && source.Exists(m.FS, filepath.Join(filepath.Dir(m.pom.path), path)) == (condition.Get("exists") != "")
}

// jdk returns the version of the JDK that is taken to run Maven, so that the result is the same on every machine:
// 17, which Flink 2 is built for, unless the poms ask for a later one.
func (m *model) jdk() int {
	version := 17
	for _, p := range m.chain {
		for _, name := range []string{"maven.compiler.release", "maven.compiler.target", "java.version"} {
			asked, _ := strconv.Atoi(p.project.Get("properties", name)) // 1.8 asks for no later one.
			version = max(version, asked)
		}
	}
	return version
}

// jdkHolds tests a prefix such as 17 or !1.8, or a range such as [11,17), against an update of a JDK.
func jdkHolds(condition string, jdk int) bool {
	const update = 99
	if !strings.HasPrefix(condition, "[") && !strings.HasPrefix(condition, "(") {
		prefix, negated := strings.CutPrefix(condition, "!")
		return strings.HasPrefix(fmt.Sprintf("%d.0.%d", jdk, update), prefix) != negated
	}
	// beyond compares the JDK with a bound. It is never equal to one, as those name a release and not its update.
	beyond := func(bound string) bool {
		numbers := make([]int, 3)
		_, _ = fmt.Sscanf(bound, "%d.%d.%d", &numbers[0], &numbers[1], &numbers[2]) // What is left out is zero.
		return slices.Compare([]int{jdk, 0, update}, numbers) > 0
	}
	low, high, _ := strings.Cut(strings.Trim(condition, "[]() "), ",")
	high = strings.TrimSpace(high)
	return beyond(low) && (high == "" || !beyond(high))
}

// osHolds tests for Linux on amd64, where jobs are built for a cluster.
func osHolds(condition *xmltree.Node) bool {
	linux := map[string][]string{"family": {"unix", "linux"}, "name": {"linux"}, "arch": {"amd64"}}
	return len(condition.Children) > 0 && !slices.ContainsFunc(condition.Children, func(n *xmltree.Node) bool {
		wanted, negated := strings.CutPrefix(strings.ToLower(n.Text), "!")
		return slices.Contains(linux[n.Name], wanted) == negated
	})
}
