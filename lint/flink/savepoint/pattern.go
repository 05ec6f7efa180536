package savepoint

import (
	"fmt"
	"slices"

	"flinklint/lint/flink/cep"
)

// This file compares CEP patterns. A partial match names the state of the NFA that it waits in.

func (n *Node) steps() ([]cep.Step, bool) {
	w := n.graph.world // a copy, as the pattern has no bearing on the shape of the graph
	return cep.Steps(n.graph.Job, n.Op, w.takes)
}

// patterns reports the states that a partial match may name, and that the pattern no longer has.
func (r *restore) patterns(was, now *Node, w certainty) {
	before, known := was.steps()
	after, alsoKnown := now.steps()
	if !known || !alsoKnown {
		r.gap("the steps of a pattern")
		return
	}
	find := func(steps []cep.Step, s cep.Step) int {
		return slices.IndexFunc(steps, func(other cep.Step) bool { return other.Name == s.Name })
	}
	for _, s := range before {
		c := Change{
			At: now.Op.At().Span(), Was: placeAt(s.At, "the pattern has that step"), What: fmt.Sprintf("the pattern no longer has the step %q", s.Name),
			Effect: "Flink throws when a record reaches a partial match at that step: the state does not exist in the NFA",
			Help:   "keep the step as it was, or give the operator a new uid and " + dropOnStart,
		}
		if i := find(after, s); i >= 0 && (after[i].States >= s.States || after[i].States == 0) {
			continue
		} else if i >= 0 {
			c.At, c.What = after[i].At.Span(), fmt.Sprintf("the step %q repeats less often than it did", s.Name)
		} else if i = slices.IndexFunc(after, func(fresh cep.Step) bool { return find(before, fresh) < 0 }); i >= 0 {
			c.At = after[i].At.Span()
		}
		r.fails(w.unless("the matches that are under way"), c)
	}
}
