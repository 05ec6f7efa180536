package gradle

import (
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/build"
	"flinklint/lint/project/gradle/internal/script"
)

// noteLayout takes from a statement the folders that it declares to be sources, tests or output.
func (r *gradleRun) noteLayout(s script.Statement, in scope) {
	value := arguments(s)
	if _, right, assigns := assignment(s); assigns {
		value = right
	}
	m, name := r.module, strings.TrimSuffix(s[0].Text, ".set")
	if strings.HasSuffix(name, "buildDir") || strings.HasSuffix(name, "layout.buildDirectory") {
		m.OutputDirs = append(m.OutputDirs, r.folders(value)...)
		return
	}
	own := words(s)
	at := slices.IndexFunc(own, func(word string) bool { return word == "srcDir" || word == "srcDirs" || word == "setSrcDirs" })
	suite := strings.Contains(in.inside, "suites") && mentions(s, "JvmTestSuite").Valid()
	if at < 0 && !suite && !strings.HasSuffix(name, "testClassesDirs") {
		return
	}
	if at < 0 {
		// One of the words names a source set that a test task runs. The others name no folder.
		for _, set := range own {
			if set != "main" && set != "java" {
				m.TestDirs = append(m.TestDirs, filepath.Join(m.Dir, "src", set))
			}
		}
		return
	}
	path := append(in.words(), own[:at]...)
	if last := s[len(s)-1]; last.Kind == script.Parens && len(s) > 2 && !slices.ContainsFunc(s, func(n script.Node) bool { return n.Is("=") }) {
		value = last.Items // sourceSets["main"].java.srcDir(..)
	}
	switch {
	case !slices.Contains(path, "java"):
	case slices.Contains(path, "main"):
		m.MainDirs = append(m.MainDirs, r.folders(value)...)
	case slices.ContainsFunc(path, build.IsTestSet):
		m.TestDirs = append(m.TestDirs, r.folders(value)...)
	}
}

// folders evaluates a path, or a list of them, in the project's folder.
func (r *gradleRun) folders(nodes []script.Node) (dirs []string) {
	for len(nodes) > 0 && nodes[0].Kind == script.Sign { // what is left of +=
		nodes = nodes[1:]
	}
	if n := len(nodes); n == 1 && nodes[0].Kind == script.Brackets || n == 2 && nodes[0].Is("listOf") {
		nodes = nodes[n-1].Items
	}
	for _, part := range script.Split(nodes, ",") {
		if dir := r.file(part, r.module.Dir); dir != "" {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// file evaluates a path such as file('a'), new File(rootDir, 'a'), rootDir.resolve("a") or "$rootDir/a", or returns "".
// A relative one starts in dir.
func (r *gradleRun) file(nodes []script.Node, dir string) string {
	if n := len(nodes); n > 1 && nodes[n-1].Kind == script.Parens {
		callee := nodes[n-2].Text
		dot := strings.LastIndexByte(callee, '.')
		if method := callee[dot+1:]; slices.Contains([]string{"file", "File", "dir", "resolve"}, method) {
			switch receiver := callee[:max(dot, 0)]; {
			case receiver == "rootProject":
				dir = r.top.Path
			case n == 4 && nodes[0].Is("project"):
				dir = r.dirs[r.projectPath(nodes[1].Items).Text]
			case dot >= 0 && receiver != "project" && method != "File":
				dir = single(r.lookUp(receiver)).Text
			}
			if !filepath.IsAbs(dir) {
				return ""
			}
			return r.file(nodes[n-1].Items, dir)
		}
	}
	for _, part := range r.list(nodes) {
		switch {
		case !part.Known() || strings.Contains(part.Text, "://"):
			return ""
		case filepath.IsAbs(part.Text):
			dir = filepath.Clean(part.Text)
		default:
			dir = filepath.Join(dir, part.Text)
		}
	}
	return dir
}
