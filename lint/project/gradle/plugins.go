package gradle

import (
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/build"
	"flinklint/lint/project/gradle/internal/script"
	"flinklint/lint/source"
)

// This file applies plugins: the public ones that bear on a job, and the convention scripts of the build itself.

// plainPlugins start the ids of the public plugins that add no dependency of interest.
var plainPlugins = []string{
	"com.diffplug.", "io.freefair.lombok", "com.github.spotbugs", "com.github.davidmc24.", "com.google.protobuf",
	"com.google.cloud.tools.jib", "org.jetbrains.kotlin.", "org.sonarqube", "com.github.ben-manes.versions",
	"net.ltgt.errorprone", "org.gradle.", "com.adarshr.test-logger", "org.owasp.dependencycheck",
}

// plugins reads a line of a plugins block.
func (r *gradleRun) plugins(s script.Statement, in scope) {
	if len(s) > 1 && isShadow(r.one(s[1:2]).Text) {
		r.noteShadowVersion(s)
	}
	if last := len(s) - 1; !in.mine || last > 0 && (s[last].Is("false") || len(s[last].Items) == 1 && s[last].Items[0].Is("false")) {
		return // It is for another project, or has "apply false".
	}
	switch {
	case len(s) > 1 && (s[0].Is("id") || s[0].Is("alias")):
		r.plugin(r.one(s[1:2]).Text, s[1].At, in)
	case !s[0].Is("kotlin"):
		r.plugin(s[0].Text, s[0].At, in)
	}
}

// noteShadowVersion takes the version from Shadow's line in a plugins block, or from its entry in a catalog.
func (r *gradleRun) noteShadowVersion(s script.Statement) {
	i := slices.IndexFunc(s, func(n script.Node) bool { return n.Is("version") || n.Is(".version") })
	if i > 0 && i+1 < len(s) {
		r.shadowVersion = r.one(s[i+1 : i+2]).Text
	} else if s[0].Is("alias") && len(s[1].Items) == 1 {
		r.shadowVersion = single(r.lookUp(s[1].Items[0].Text + ".version")).Text
	}
}

// noteBuildDependency takes Shadow's version from a dependency of the build's own logic.
func (r *gradleRun) noteBuildDependency(s script.Statement) {
	if parts := strings.Split(single(r.list(arguments(s))).Text, ":"); len(parts) == 3 && isShadow(parts[0]) {
		r.shadowVersion = parts[2]
	}
}

func (r *gradleRun) plugin(id string, at source.Span, in scope) {
	g := &r.module.Generators
	g.Proto = g.Proto || id == "com.google.protobuf"
	if strings.Contains(id, "avro") && !g.Avro {
		g.Avro, g.AvroOptions = true, build.AvroOptions{StringType: "String", Decimals: true, UUIDs: true} // the plugin's defaults
	}
	switch path := r.conventionScript(id); {
	case path != "":
		in.block, in.inside = "", ""
		r.readLogicDependencies(path)
		r.runScript(path, in)
	case isShadow(id):
		r.module.FatJar = &build.FatJar{Tool: "shadow", At: at}
	case id == unknown.Text, strings.Contains(id, ".") && !slices.ContainsFunc(plainPlugins, func(p string) bool { return strings.HasPrefix(id, p) }):
		r.unseen = true // Gradle's own plugins have no dot in their ids.
	}
}

// readLogicDependencies goes through the dependencies of the build that holds a convention script, which give plugins their versions.
func (r *gradleRun) readLogicDependencies(convention string) {
	for _, name := range []string{"build.gradle", "build.gradle.kts"} {
		path := filepath.Join(convention, "..", "..", "..", "..", name)
		if r.scripts[path] == nil && !source.IsFile(r.FS, path) {
			continue
		}
		for _, s := range r.script(path).body {
			if s[0].Is("dependencies") {
				for _, line := range s[len(s)-1].Body {
					r.noteBuildDependency(line)
				}
			}
		}
	}
}

// conventionScript returns the script in the build's own logic that a plugin id names, or "".
func (b *gradleBuild) conventionScript(id string) string {
	for _, dir := range []string{"buildSrc", "build-logic"} {
		for _, path := range []string{"groovy/" + id + ".gradle", "kotlin/" + id + ".gradle.kts"} {
			path = filepath.Join(b.top.Path, dir, "src", "main", path)
			if source.IsFile(b.FS, path) {
				return path
			}
		}
	}
	return ""
}
