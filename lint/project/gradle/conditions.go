package gradle

import (
	"strings"

	"flinklint/lint/project/gradle/internal/script"
)

// This file evaluates conditions.

// truth is the outcome of a condition. In this order min is "and", max is "or", and yes minus a truth is "not".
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
			if a, b := r.one(sides[0]), r.one(sides[1]); a.Known() && b.Known() {
				return truthOf((a.Text == b.Text) == (sign == "=="))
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
	case method == "hasProperty" && argument.Known():
		return truthOf(r.lookUp(argument.Text) != nil)
	case test != nil && receiver.Known() && argument.Known():
		return truthOf(test(receiver.Text, argument.Text))
	}
	return perhaps
}
