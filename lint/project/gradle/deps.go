package gradle

import (
	"cmp"
	"slices"
	"strings"

	"flinklint/lint/project/build"
	"flinklint/lint/project/gradle/internal/script"
	"flinklint/lint/source"
)

// scopeOf maps a configuration to a Maven scope, or to "" for one that is not on the job's class path.
func scopeOf(configuration string) string {
	switch lower := strings.ToLower(configuration); {
	case strings.Contains(lower, "processor"), slices.Contains([]string{"classpath", "kapt", "checkstyle", "errorprone", "spotbugs", "pmd"}, lower):
		return ""
	case strings.HasPrefix(configuration, "test"), strings.Contains(configuration, "Test"), build.IsTestSet(setOf(configuration)):
		return build.ScopeTest
	case strings.Contains(lower, "compileonly"), strings.Contains(lower, "provided"), lower == "shadow":
		return build.ScopeProvided
	case strings.Contains(lower, "runtime"):
		return build.ScopeRuntime
	}
	return build.ScopeCompile
}

// setOf returns the source set that a configuration such as itImplementation belongs to.
func setOf(configuration string) string {
	for _, suffix := range []string{"Implementation", "Api", "CompileOnly", "RuntimeOnly", "Compile", "Runtime"} {
		configuration = strings.TrimSuffix(configuration, suffix)
	}
	return configuration
}

// declare reads a line of a dependencies block.
func (r *gradleRun) declare(s script.Statement, in scope) {
	if configuresShadow(strings.ToLower(in.inside)) || s[0].Is("components") || s[0].Is("modules") {
		return // These choose among dependencies, and add none.
	}
	configuration, args := s[0].Text, arguments(s)
	if parts := script.Split(args, ","); s[0].Is("add") && len(parts) == 2 {
		configuration, args = r.one(parts[0]).Text, parts[1]
	}
	in.configuration = configuration
	switch {
	case s[0].Is("constraints"):
		for _, constraint := range s[len(s)-1].Body {
			r.notations(arguments(constraint), "", in)
		}
	case strings.Contains(in.inside, "dependencyManagement"):
		r.notations(args, "", in)
	case len(args) == 0 || s[0].Kind == script.Word && strings.Contains(configuration, ".") || s[0].Kind == script.Brackets:
		r.module.DependenciesComplete = false // a loop, or the like
	case scopeOf(configuration) != "":
		r.notations(args, scopeOf(configuration), in)
	}
}

// notations adds the dependencies that arguments name. With no scope they only manage versions.
func (r *gradleRun) notations(args []script.Node, mavenScope string, in scope) {
	if len(args) == 0 {
		return
	}
	at := args[0].At
	if named := r.named(args); named["name"] != nil {
		r.add(build.NewDependency(single(named["group"]).Text, single(named["name"]).Text, single(named["version"]), mavenScope, at), in)
		return
	}
	parts := script.Split(args, ",")
	if values := r.list(args); len(parts) == 3 && len(values) == 3 && values[0].Known() && !strings.Contains(values[0].Text, ":") {
		r.add(build.NewDependency(values[0].Text, values[1].Text, values[2], mavenScope, at), in) // Kotlin's group, name, version
		return
	}
	for _, part := range parts {
		switch head := part[0]; {
		case head.Kind == script.Parens:
			r.notations(head.Items, mavenScope, in)
		case (head.Is("platform") || head.Is("enforcedPlatform")) && len(part) > 1:
			bom := in
			bom.platform = true
			r.notations(part[1].Items, "", bom)
		case head.Is("testFixtures") && len(part) > 1:
			r.notations(part[1].Items, build.ScopeTest, in)
		case (head.Is("files") || head.Is("fileTree")) && len(part) > 1:
			r.addFiles(head, part[1])
			r.module.DependenciesComplete = r.module.DependenciesComplete && mavenScope == build.ScopeTest
		case head.Is("kotlin"):
		case head.Kind == script.Word && strings.HasPrefix(head.Text, "projects."):
			r.use(r.projectOfAccessor(head.Text), mavenScope, head.At, in)
		default:
			for _, v := range r.list(part) {
				r.notation(v, mavenScope, head.At, in)
			}
		}
	}
}

// notation adds a dependency written as group:artifact:version, or the path of a project.
func (r *gradleRun) notation(v build.Value, mavenScope string, at source.Span, in scope) {
	if strings.HasPrefix(v.Text, ":") {
		r.use(v.Text, mavenScope, at, in)
		return
	}
	parts := append(strings.Split(v.Text, ":"), "", "", "")
	version, _, _ := strings.Cut(parts[2], "@")
	d := build.NewDependency(parts[0], parts[1], build.Value{Text: strings.TrimSuffix(version, "!!"), At: cmp.Or(v.At, at)}, mavenScope, at)
	d.Classifier, _, _ = strings.Cut(parts[3], "@")
	r.add(d, in)
}

func (r *gradleRun) add(d build.Dependency, in scope) {
	switch m := r.module; {
	case d.Scope == "":
		if in.platform {
			r.platforms = append(r.platforms, d)
		} else {
			r.constraints = append(r.constraints, d)
		}
		if d.Core() {
			m.Hints = append(m.Hints, build.Value{Text: d.Version, At: d.VersionAt})
		}
	case d.Artifact == "" || strings.Contains(d.Group+d.Name(), "${"):
		m.DependenciesComplete = m.DependenciesComplete && d.Scope == build.ScopeTest
	default:
		d.Conditional = in.conditional
		r.declaredIn[d.At] = in.configuration
		m.Dependencies = append(m.Dependencies, d)
	}
}

func (r *gradleRun) use(path, mavenScope string, at source.Span, in scope) {
	if mavenScope != "" {
		r.uses = append(r.uses, use{path, build.Dependency{Scope: mavenScope, At: at, Conditional: in.conditional}})
		r.declaredIn[at] = in.configuration
	}
}

// projectOfAccessor returns the path of the project that projects.orderModel stands for, or "".
func (r *gradleRun) projectOfAccessor(name string) string {
	plain := strings.NewReplacer("-", "", "_", "", ":", ".")
	found := ""
	for path := range r.dirs {
		if strings.EqualFold("projects"+plain.Replace(path), name) {
			found = max(found, path)
		}
	}
	return found
}
