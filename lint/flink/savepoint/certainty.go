package savepoint

import (
	"cmp"
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/java/syntax"
)

// This file says how sure a failure is.

// certainty joins the risks of the events that a failure needs, on either side.
type certainty struct{ job.Risk }

func certain() certainty { return certainty{job.Risk{Possible: true, Certain: true}} }

func (w certainty) and(risk job.Risk) certainty {
	if w.Certain && !risk.Certain || w.Certain && w.Hinge == 0 || !risk.Possible {
		risk.At = syntax.Node{} // it may be a place on the old side
		risk.Possible, risk.Certain = risk.Possible && w.Possible, risk.Certain && w.Certain
		return certainty{risk}
	}
	return w
}

// unless makes the failure depend on something that is not known, if that has a name.
func (w certainty) unless(names ...string) certainty {
	if name := cmp.Or(names...); name != "" {
		return w.and(job.Risk{Possible: true, Hinge: job.OnGap, Name: name})
	}
	return w
}

// exists weighs whether a job has a node, with its uid.
func (n *Node) exists() job.Risk {
	return n.graph.Job.AtSubmit(n.Op, job.IllegalState).With(n.uidWhen).Risk()
}

// matched weighs whether the new node does get the state of the old one.
func (r *restore) matched(was, now *Node) certainty {
	w := certain().unless(r.guessed).and(existing(was)).and(existing(now))
	if was.Stateful() && was.logic() == now.logic() { // with another id it would fail all the same
		return w
	}
	if slices.ContainsFunc(slices.Concat(r.old.tipping, r.new.tipping), func(p int64) bool { return was.IDAt(p) != now.IDAt(p) }) && was.ID == now.ID {
		w = w.unless(deployment.setting)
	}
	return w.unless(was.Unsure, now.Unsure)
}

// existing is exists, for a node that may be known only to be made: other code submits it.
func existing(n *Node) job.Risk {
	if risk := n.exists(); risk.Possible {
		return risk
	}
	return job.Risk{Possible: true, Hinge: job.OnGap, Name: "the code that submits the job"}
}

// holds weighs whether a savepoint has a state of the node.
func (n *Node) holds(s *state) job.Risk {
	risk := n.graph.Job.InTask(s.where, job.AnyException).With(s.named).Risk()
	if s.unless != "" {
		return certainty{risk}.unless("whether " + s.unless).Risk
	}
	return risk
}

// unclaimed weighs whether the savepoint holds the state of a node, under an id that no new one has.
func (r *restore) unclaimed(was *Node) certainty {
	w := certain().unless(r.guessed, was.Unsure).and(existing(was))
	holds := certainty{}
	for _, s := range was.kept() {
		if own := certain().and(was.holds(s)); own.Certain || !holds.Possible {
			holds = own
		}
	}
	w = w.and(holds.Risk)
	if !was.hasUID {
		w = w.unless(r.moved(job.Chaining))
	}
	for _, n := range r.new.Nodes {
		if !was.hasUID && !n.hasUID && !n.aside {
			w = w.unless(n.Unsure)
		}
		if slices.ContainsFunc(slices.Concat(r.old.tipping, r.new.tipping), func(p int64) bool {
			return n.IDAt(p) == was.IDAt(p) || slices.Contains(n.hashes, was.IDAt(p))
		}) {
			w = w.unless(deployment.setting)
		}
	}
	return w
}
