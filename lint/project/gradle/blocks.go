package gradle

import (
	"slices"
	"strings"

	"flinklint/lint/project/gradle/internal/script"
	"flinklint/lint/source"
)

// projectBlocks are those whose statements configure other projects, as if they stood at the top of their scripts.
var projectBlocks = []string{"subprojects", "allprojects", "project", "configure"}

// configure runs a call, and enters the blocks that follow it.
func (r *gradleRun) configure(s script.Statement, in scope) {
	name := strings.TrimPrefix(s[0].Text, "project.")
	args := arguments(s)
	if bareName(name) == "set" && (name != "set" || in.block == "ext" || in.block == "extra") {
		if parts := script.Split(args, ","); len(parts) == 2 {
			r.define(r.one(parts[0]).Text, r.eval(parts[1]), in)
		}
	}
	if name == "attributes" || name == "manifest.attributes" {
		if n := len(args); n == 2 && args[0].Is("mapOf") || n == 1 {
			args = args[n-1].Items
		}
		named := r.named(args)
		r.noteProperty("Main-Class", single(named["Main-Class"]), in)
		r.noteProperty("program-class", single(named["program-class"]), in)
	} else if len(args) > 0 && s[len(s)-1].Kind != script.Braces {
		r.noteProperty(name, r.one(args), in)
	}
	if in.mine && (in.inside == "" || slices.Contains(projectBlocks, in.block)) {
		r.findFatJar(s)
	}
	if !slices.ContainsFunc(s, func(n script.Node) bool { return n.Kind == script.Braces }) {
		return
	}
	if inner, ok := r.enter(name, s, in); ok {
		for _, n := range s {
			r.run(withoutParameter(n.Body), inner)
		}
	}
}

// withoutParameter strips the "p ->" from the start of a closure.
func withoutParameter(body []script.Statement) []script.Statement {
	if len(body) > 0 && len(body[0]) > 2 && body[0][1].Is("->") {
		return slices.Concat([]script.Statement{body[0][2:]}, body[1:])
	}
	return body
}

// enter returns the scope of a block, unless that has nothing to do with the project.
func (r *gradleRun) enter(name string, s script.Statement, in scope) (scope, bool) {
	below := r.path != in.owner
	name = strings.TrimSuffix(name, ".apply")
	switch {
	case name == "allprojects":
		in.mine = true
	case name == "subprojects":
		in.mine = true
		if !below {
			return in, false
		}
	case name == "project" && len(s) > 1:
		path := r.projectPath(s[1].Items)
		in.mine, in.conditional = true, in.conditional || !path.Known()
		if path.Known() && path.Text != r.path {
			return in, false
		}
	case name == "configure" && len(s) > 1:
		r.turnTo(r.path)
		selected := r.selects(s[1].Items, below)
		in.mine, in.conditional = true, in.conditional || selected == perhaps
		if selected == no {
			return in, false
		}
	case name == "buildscript":
		in.mine = false // Its variables count, but its dependencies are the build's own.
	case strings.HasSuffix(name, "withId"), strings.HasSuffix(name, "withPlugin"), name == "plugins.withType":
		in.conditional = true
	case strings.HasPrefix(name, "subprojects."), strings.HasPrefix(name, "allprojects."):
		r.unseen = r.unseen || mentions(s, "dependencies").Valid()
		return in, false
	}
	in.block = name
	for _, n := range s {
		if n.Kind != script.Braces {
			in.inside += "/" + n.Text
			for _, item := range n.Items[:min(len(n.Items), 1)] {
				in.inside += "/" + item.Text
			}
		}
		if len(in.inside) > longestPath {
			in.inside = in.inside[:longestPath]
			break
		}
	}
	return in, true
}

// selects reports whether the argument of configure(..) takes in the project.
func (r *gradleRun) selects(nodes []script.Node, below bool) truth {
	if len(nodes) > 0 && strings.HasPrefix(nodes[0].Text, "subprojects") && !below {
		return no
	}
	if n := len(nodes); n == 2 && len(nodes[1].Body) == 1 && (strings.HasSuffix(nodes[0].Text, ".findAll") || strings.HasSuffix(nodes[0].Text, ".filter")) {
		return r.test(nodes[1].Body[0])
	}
	if len(nodes) == 1 && (nodes[0].Is("subprojects") || nodes[0].Is("allprojects")) {
		return yes
	}
	outcome := no
	for _, v := range r.list(nodes) {
		outcome = max(outcome, truthOf(v.Text == r.path))
		if !v.Known() {
			outcome = max(outcome, perhaps)
		}
	}
	return outcome
}

// apply runs the arguments of apply plugin: ID and apply from: SCRIPT.
func (r *gradleRun) apply(args []script.Node, in scope) {
	if len(args) > 2 && args[0].Is("from") {
		if path := r.file(args[2:], r.dirs[r.focus]); path != "" && source.IsFile(r.FS, path) {
			in.block, in.inside = "", ""
			r.runScript(path, in)
			return
		}
		r.unseen = true
	} else if in.mine && len(args) > 0 {
		r.plugin(single(r.named(args)["plugin"]).Text, args[len(args)-1].At, in)
	}
}
