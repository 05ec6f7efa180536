package savepoint

import (
	"fmt"
	"slices"

	"flinklint/lint/flink/cep"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
)

// This file compares CEP patterns. A partial match names the state of the NFA that it waits in.

// step is a named step of a pattern.
type step struct {
	name string
	at   syntax.Node
	// times is the number of states that its quantifier makes of it, or 0 if that is not known.
	times int64
}

// steps returns those of a pattern, and whether they are all known.
func (g *Graph) steps(pattern eval.Value) (all []step, known bool) {
	times := int64(1)
	for o := g.object(pattern); o != nil && o.MadeBy != nil && o.MadeBy.In(job.CEPPackage); o = g.object(o.MadeBy.Recv) {
		c := o.MadeBy
		if c.Name == "times" || c.Name == "timesOrMore" || c.Name == "oneOrMore" {
			times = repeats(c)
		}
		if !cep.AddsStep(c.Name) {
			continue
		}
		if name, ok := eval.As[string](c.Arg(0)); ok {
			all = append(all, step{name, c.ArgNode(0), times})
		} else if group, ok := g.steps(c.Arg(0)); ok {
			all = append(all, group...)
		} else {
			break
		}
		times = 1
		if c.Name == "begin" {
			return all, true
		}
	}
	return nil, false
}

// repeats returns the number of states of a quantifier: one for each record that it counts, and one for a loop.
func repeats(c *eval.Call) int64 {
	if c.Name == "oneOrMore" {
		return 2
	}
	most, known := eval.As[int64](c.Arg(0))
	if to, ranges := eval.As[int64](c.Arg(1)); ranges {
		most = to
	}
	if known && c.Name == "timesOrMore" {
		most++
	}
	return most
}

func (n *Node) steps() ([]step, bool) {
	if f := n.Op.Function(job.CEPPackage + "pattern.Pattern"); f != nil {
		return n.graph.steps(f.Value)
	}
	return nil, false
}

// patterns reports the states that a partial match may name, and that the pattern no longer has.
func (r *restore) patterns(was, now *Node, w weigh) {
	before, known := was.steps()
	after, alsoKnown := now.steps()
	if !known || !alsoKnown {
		r.gap("the steps of a pattern")
		return
	}
	find := func(steps []step, s step) int {
		return slices.IndexFunc(steps, func(other step) bool { return other.name == s.name })
	}
	for _, s := range before {
		c := Change{
			At: now.Op.At().Span(), Was: placeAt(s.at, "the pattern has that step"), What: fmt.Sprintf("the pattern no longer has the step %q", s.name),
			Effect: "Flink throws when a record reaches a partial match at that step: the state does not exist in the NFA",
			Help:   "keep the step as it was, or give the operator a new uid and " + dropOnStart,
		}
		if i := find(after, s); i >= 0 && (after[i].times >= s.times || after[i].times == 0) {
			continue
		} else if i >= 0 {
			c.At, c.What = after[i].at.Span(), fmt.Sprintf("the step %q repeats less often than it did", s.name)
		} else if i = slices.IndexFunc(after, func(fresh step) bool { return find(before, fresh) < 0 }); i >= 0 {
			c.At = after[i].at.Span()
		}
		r.fails(w.unless("the matches that are under way"), c)
	}
}
