package gradle

import (
	"slices"
	"strings"
	"unicode"

	"flinklint/lint/project/build"
	"flinklint/lint/project/gradle/internal/script"
	"flinklint/lint/source"
)

// variables holds values by name. A list has several, and an entry of a map is named map.key.
type variables map[string][]build.Value

// unknown is the value of an expression that cannot be worked out.
var unknown = build.Value{Text: "${}"}

// The limits on evaluating a script. They stop lists and expressions that each repeat the next.
const (
	maxListSize = 1000
	maxSteps    = 1_000_000
)

func single(values []build.Value) build.Value {
	if len(values) != 1 {
		return unknown
	}
	return values[0]
}

// bareName strips what only says where a property is kept, and what only unwraps it.
func bareName(name string) string {
	name = strings.Replace(name, "rootProject.projectDir", "rootDir", 1)
	name = strings.Replace(name, "rootProject.layout.projectDirectory", "rootDir", 1)
	if dir, property, ok := strings.Cut(name, "Dir."); ok && slices.Contains([]string{"path", "absolutePath", "canonicalPath"}, property) {
		name = dir + "Dir"
	}
	for _, prefix := range []string{"project.", "rootProject.", "parent.", "gradle.", "ext.", "extra.", "properties."} {
		name = strings.TrimPrefix(name, prefix)
	}
	for _, suffix := range []string{".toString", ".trim", ".toInteger", ".toInt", ".get", ".asProvider"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}

// lookUp returns the values of a variable, or nil when it is not defined.
func (r *gradleRun) lookUp(name string) []build.Value {
	name = bareName(name)
	if values, ok := r.vars[name]; ok {
		return values
	}
	return r.shared[name]
}

func (r *gradleRun) one(nodes []script.Node) build.Value { return single(r.eval(nodes)) }

// list evaluates expressions between commas.
func (r *gradleRun) list(nodes []script.Node) []build.Value {
	var values []build.Value
	for _, part := range script.Split(nodes, ",") {
		items := r.eval(part)
		if items == nil {
			items = []build.Value{unknown}
		}
		values = append(values, items...)
		if len(values) > maxListSize {
			r.Problem(build.OverLimit, part[0].At, "this list grows past the limit of %d items, so it is taken as unknown", maxListSize)
			return []build.Value{unknown}
		}
	}
	return values
}

// eval evaluates an expression. It returns nil for a property that nothing defines.
func (r *gradleRun) eval(nodes []script.Node) []build.Value {
	if r.steps > maxSteps {
		return []build.Value{unknown}
	}
	r.steps += len(nodes)
	if r.steps > maxSteps {
		r.unseen = true
		r.Problem(build.OverLimit, nodes[0].At, "evaluation passes the limit of %d steps, so values are unknown from here on", maxSteps)
	}
	if i := slices.IndexFunc(nodes, func(n script.Node) bool { return n.Is("?") }); i > 0 {
		if branches := script.Split(nodes[i+1:], ":"); len(branches) == 2 {
			switch r.test(nodes[:i]) {
			case yes:
				return r.eval(branches[0])
			case no:
				return r.eval(branches[1])
			}
			return []build.Value{unknown}
		}
	}
	for _, alternative := range script.Split(nodes, "?:") {
		terms := script.Split(alternative, "+")
		if len(terms) == 1 {
			if values := r.term(terms[0]); values != nil {
				return values
			}
			continue
		}
		var sum build.Value
		for _, term := range terms {
			sum = r.join(sum, single(r.term(term)))
		}
		return []build.Value{sum}
	}
	return nil
}

// join concatenates. The result counts as written where its end is, as a version is in a notation.
func (r *gradleRun) join(a, b build.Value) build.Value {
	if !b.At.Valid() {
		b.At = a.At
	}
	if len(a.Text)+len(b.Text) > build.MaxValueSize && b.At.Valid() {
		r.Problem(build.OverLimit, b.At, "this value grows past the limit of %d KB, so it is taken as unknown", build.MaxValueSize>>10)
		return unknown
	}
	return build.Value{Text: a.Text + b.Text, At: b.At}
}

// term evaluates an operand with the calls that follow it.
func (r *gradleRun) term(nodes []script.Node) []build.Value {
	if i := slices.IndexFunc(nodes, func(n script.Node) bool { return n.Is("as") }); i > 0 {
		nodes = nodes[:i]
	}
	head, rest := nodes[0], nodes[1:]
	var values []build.Value
	switch {
	case head.Kind == script.String, head.Is("true"), head.Is("false"), head.Kind == script.Word && head.Text != "" && unicode.IsDigit(rune(head.Text[0])):
		values = []build.Value{{Text: head.Text, At: head.At}}
	case head.Kind == script.Template:
		values = []build.Value{r.interpolate(head)}
	case head.Kind == script.Parens:
		values = r.eval(head.Items)
	case head.Kind == script.Brackets:
		values = r.list(head.Items)
	case head.Kind != script.Word:
		return []build.Value{unknown}
	case len(rest) > 0 && (rest[0].Kind == script.Parens || rest[0].Kind == script.Brackets):
		values, rest = r.call(head, rest[0]), rest[1:]
	case strings.Contains(head.Text, "JavaVersion.VERSION_"):
		_, number, _ := strings.Cut(head.Text, "VERSION_")
		values = []build.Value{{Text: strings.ReplaceAll(bareName(number), "_", "."), At: head.At}}
	default:
		values = r.lookUp(head.Text)
	}
	for i, n := range rest {
		switch {
		case (n.Is(".getOrElse") || n.Is(".orElse")) && i+1 < len(rest):
			if values == nil {
				values = r.eval(rest[i+1].Items)
			}
		case n.Kind == script.Parens, n.Is("?"), n.Is("!!"), n.Is(".orNull"), n.Kind == script.Word && bareName(n.Text) == "":
		default:
			return []build.Value{unknown}
		}
	}
	return values
}

// call evaluates a word with arguments, or with an index.
func (r *gradleRun) call(callee, args script.Node) []build.Value {
	name := bareName(callee.Text)
	first := func() string { return r.one(args.Items).Text }
	switch name[strings.LastIndexByte(name, '.')+1:] {
	case "property", "findProperty", "gradleProperty", "getProperty", "properties", "extra", "ext", "get":
		return r.lookUp(first())
	case "getenv", "environmentVariable":
		return nil
	case "of", "toVersion", "listOf", "arrayOf", "setOf":
		return r.list(args.Items)
	case "project":
		return []build.Value{r.projectPath(args.Items)}
	}
	if args.Kind == script.Brackets {
		return r.lookUp(name + "." + first())
	}
	if strings.Contains(name, "JavaVersion.VERSION_") || r.lookUp(name) != nil && len(args.Items) == 0 {
		return r.term([]script.Node{callee})
	}
	return []build.Value{unknown}
}

// projectPath evaluates the arguments of project(..).
func (r *gradleRun) projectPath(args []script.Node) build.Value {
	path := unknown
	if named := r.named(args); named != nil {
		path = single(named["path"])
	} else if values := r.list(args); len(values) > 0 {
		path = values[0]
	}
	path.Text = ":" + strings.TrimPrefix(path.Text, ":")
	return path
}

// named evaluates arguments or map entries of the form key: value, key = value or "key" to value.
// It returns nil when there are none.
func (r *gradleRun) named(nodes []script.Node) variables {
	var named variables
	for _, part := range script.Split(nodes, ",") {
		if len(part) > 2 && (part[1].Is(":") || part[1].Is("=") || part[1].Is("to")) {
			if named == nil {
				named = variables{}
			}
			named[part[0].Text] = r.eval(part[2:])
		}
	}
	return named
}

// interpolate replaces $name and ${expression} in a string.
func (r *gradleRun) interpolate(n script.Node) build.Value {
	out := build.Value{At: n.At}
	for rest := n.Text; rest != "" && out != unknown; {
		literal, after, found := strings.Cut(rest, "$")
		if literal != "" {
			out = r.join(out, build.Value{Text: literal, At: n.At})
		}
		if !found {
			break
		}
		end := len(after) - len(strings.TrimLeftFunc(after, func(c rune) bool {
			return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) || c == '.' && !script.IsKotlin(n.At.File)
		}))
		expression, start := after[:end], n.At.End-len(after)
		rest = after[end:]
		if strings.HasPrefix(after, "{") {
			expression, rest, _ = strings.Cut(after[1:], "}")
			start++
		}
		v := unknown
		body, fault := script.ParseSpan(source.Span{File: n.At.File, Start: start, End: start + len(expression)})
		if fault == nil && len(body) == 1 {
			v = r.one(body[0])
		}
		out = r.join(out, v)
	}
	return out
}
