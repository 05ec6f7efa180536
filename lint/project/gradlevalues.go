package project

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"flinklint/lint/project/internal/script"
	"flinklint/lint/source"
)

// variables holds values by name. A list has several, and an entry of a map is named map.key.
type variables map[string][]value

// unknown is the value of an expression that cannot be worked out.
var unknown = value{text: "${}"}

// The limits on evaluating a script. They stop lists and expressions that each repeat the next.
const (
	maxListSize = 1000
	maxSteps    = 1_000_000
)

func single(values []value) value {
	if len(values) != 1 {
		return unknown
	}
	return values[0]
}

// bareName strips what only says where a property is kept, and what only unwraps it.
func bareName(name string) string {
	for _, prefix := range []string{"project.", "rootProject.", "parent.", "gradle.", "ext.", "extra.", "properties."} {
		name = strings.TrimPrefix(name, prefix)
	}
	for _, suffix := range []string{".toString", ".trim", ".toInteger", ".toInt", ".get", ".asProvider"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}

// lookUp returns the values of a variable, or nil when it is not defined.
func (r *gradleRun) lookUp(name string) []value {
	name = bareName(name)
	if values, ok := r.vars[name]; ok {
		return values
	}
	return r.shared[name]
}

func (r *gradleRun) one(nodes []script.Node) value { return single(r.eval(nodes)) }

// list evaluates expressions between commas.
func (r *gradleRun) list(nodes []script.Node) []value {
	var values []value
	for _, part := range script.Split(nodes, ",") {
		items := r.eval(part)
		if items == nil {
			items = []value{unknown}
		}
		if values = append(values, items...); len(values) > maxListSize {
			r.problem(OverLimit, part[0].At, "this list grows past the limit of %d items, so it is taken as unknown", maxListSize)
			return []value{unknown}
		}
	}
	return values
}

// eval evaluates an expression. It returns nil for a property that nothing defines.
func (r *gradleRun) eval(nodes []script.Node) []value {
	if r.steps > maxSteps {
		return []value{unknown}
	}
	if r.steps += len(nodes); r.steps > maxSteps {
		r.unseen = true
		r.problem(OverLimit, nodes[0].At, "evaluation passes the limit of %d steps, so values are unknown from here on", maxSteps)
	}
	if i := slices.IndexFunc(nodes, func(n script.Node) bool { return n.Is("?") }); i > 0 {
		if branches := script.Split(nodes[i+1:], ":"); len(branches) == 2 {
			switch r.test(nodes[:i]) {
			case yes:
				return r.eval(branches[0])
			case no:
				return r.eval(branches[1])
			}
			return []value{unknown}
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
		var sum value
		for _, term := range terms {
			sum = r.join(sum, single(r.term(term)))
		}
		return []value{sum}
	}
	return nil
}

// join concatenates. The result counts as written where its end is, as a version is in a notation.
func (r *gradleRun) join(a, b value) value {
	if !b.at.Valid() {
		b.at = a.at
	}
	if len(a.text)+len(b.text) > maxValueSize && b.at.Valid() {
		r.problem(OverLimit, b.at, "this value grows past the limit of %d KB, so it is taken as unknown", maxValueSize>>10)
		return unknown
	}
	return value{a.text + b.text, b.at}
}

// term evaluates an operand with the calls that follow it.
func (r *gradleRun) term(nodes []script.Node) []value {
	if i := slices.IndexFunc(nodes, func(n script.Node) bool { return n.Is("as") }); i > 0 {
		nodes = nodes[:i]
	}
	head, rest := nodes[0], nodes[1:]
	var values []value
	switch {
	case head.Kind == script.String, head.Kind == script.Word && head.Text != "" && unicode.IsDigit(rune(head.Text[0])):
		values = []value{{head.Text, head.At}}
	case head.Kind == script.Template:
		values = []value{r.interpolate(head)}
	case head.Kind == script.Parens:
		values = r.eval(head.Items)
	case head.Kind == script.Brackets:
		values = r.list(head.Items)
	case head.Kind != script.Word:
		return []value{unknown}
	case len(rest) > 0 && (rest[0].Kind == script.Parens || rest[0].Kind == script.Brackets):
		values, rest = r.call(head, rest[0]), rest[1:]
	case strings.Contains(head.Text, "JavaVersion.VERSION_"):
		_, number, _ := strings.Cut(head.Text, "VERSION_")
		values = []value{{strings.ReplaceAll(bareName(number), "_", "."), head.At}}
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
			return []value{unknown}
		}
	}
	return values
}

// call evaluates a word with arguments, or with an index.
func (r *gradleRun) call(callee, args script.Node) []value {
	name := bareName(callee.Text)
	first := func() string { return r.one(args.Items).text }
	switch name[strings.LastIndexByte(name, '.')+1:] {
	case "property", "findProperty", "gradleProperty", "getProperty", "properties", "extra", "ext", "get":
		return r.lookUp(first())
	case "getenv", "environmentVariable":
		return nil
	case "of", "toVersion", "listOf", "arrayOf", "setOf":
		return r.list(args.Items)
	case "project":
		return []value{r.projectPath(args.Items)}
	}
	if args.Kind == script.Brackets {
		return r.lookUp(name + "." + first())
	}
	if strings.Contains(name, "JavaVersion.VERSION_") || r.lookUp(name) != nil && len(args.Items) == 0 {
		return r.term([]script.Node{callee})
	}
	return []value{unknown}
}

// projectPath evaluates the arguments of project(..).
func (r *gradleRun) projectPath(args []script.Node) value {
	path := unknown
	if named := r.named(args); named != nil {
		path = single(named["path"])
	} else if values := r.list(args); len(values) > 0 {
		path = values[0]
	}
	path.text = ":" + strings.TrimPrefix(path.text, ":")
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
func (r *gradleRun) interpolate(n script.Node) value {
	out := value{at: n.At}
	for rest := n.Text; rest != "" && out != unknown; {
		literal, after, found := strings.Cut(rest, "$")
		if literal != "" {
			out = r.join(out, value{literal, n.At})
		}
		if !found {
			break
		}
		end := len(after) - len(strings.TrimLeftFunc(after, func(c rune) bool {
			return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) || c == '.' && !script.IsKotlin(n.At.File)
		}))
		expression, start := after[:end], n.At.End-len(after)
		if rest = after[end:]; strings.HasPrefix(after, "{") {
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

// file evaluates a path such as file('a'), new File(rootDir, 'a') or "$rootDir/a", or returns "".
func (r *gradleRun) file(nodes []script.Node, dir string) string {
	if n := len(nodes); n > 1 && nodes[n-1].Kind == script.Parens && strings.HasSuffix(strings.ToLower(nodes[n-2].Text), "file") {
		if strings.HasPrefix(nodes[n-2].Text, "rootProject.") {
			dir = r.top.dir
		}
		nodes = nodes[n-1].Items
	}
	for _, part := range r.list(nodes) {
		switch {
		case !part.known() || strings.Contains(part.text, "://"):
			return ""
		case filepath.IsAbs(part.text):
			dir = filepath.Clean(part.text)
		default:
			dir = filepath.Join(dir, part.text)
		}
	}
	return dir
}

// truth is the outcome of a condition.
type truth int

const (
	no truth = iota
	perhaps
	yes
)

func truthOf(b bool) truth {
	if b {
		return yes
	}
	return no
}

// test evaluates a condition on the project's name or properties, for a build that is given no arguments.
func (r *gradleRun) test(nodes []script.Node) truth {
	outcome := no
	for _, alternative := range script.Split(nodes, "||") {
		all := yes
		for _, part := range script.Split(alternative, "&&") {
			all = min(all, r.compare(part))
		}
		outcome = max(outcome, all)
	}
	return outcome
}

func (r *gradleRun) compare(nodes []script.Node) truth {
	if len(nodes) > 1 && nodes[0].Is("!") && !nodes[1].Is("!") {
		return yes - r.compare(nodes[1:])
	}
	if len(nodes) == 1 && nodes[0].Kind == script.Parens {
		return r.test(nodes[0].Items)
	}
	for _, sign := range []string{"==", "!="} {
		if sides := script.Split(nodes, sign); len(sides) == 2 {
			if a, b := r.one(sides[0]), r.one(sides[1]); a.known() && b.known() {
				return truthOf((a.text == b.text) == (sign == "=="))
			}
		}
	}
	if len(nodes) != 2 || nodes[0].Kind != script.Word {
		return perhaps
	}
	dot := strings.LastIndexByte(nodes[0].Text, '.')
	receiver, method, argument := single(r.lookUp(nodes[0].Text[:max(dot, 0)])), nodes[0].Text[dot+1:], r.one(nodes[1].Items)
	test := map[string]func(string, string) bool{"startsWith": strings.HasPrefix, "endsWith": strings.HasSuffix, "contains": strings.Contains}[method]
	switch {
	case method == "hasProperty" && argument.known():
		return truthOf(r.lookUp(argument.text) != nil)
	case test != nil && receiver.known() && argument.known():
		return truthOf(test(receiver.text, argument.text))
	}
	return perhaps
}
