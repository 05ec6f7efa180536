package savepoint

import (
	"cmp"
	"strconv"
	"strings"

	"flinklint/internal/prose"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
)

// This file words a node for the user.

// title names the call that makes a node.
func (n *Node) title() string {
	if n.Role == Committer {
		return "`" + n.Op.Method() + "`'s committer"
	}
	return "`" + n.Op.Method() + "`"
}

// described names a node to someone who no longer has its code before them.
func (n *Node) described() string {
	text := n.title()
	for _, f := range n.Op.Functions {
		if o := eval.AsObject(f.Value); f.Call == n.Op.Call && o != nil && o.Function == nil && o.Class != nil && !o.Class.IsAnonymous() && !f.Base.Has(job.StrategyName) {
			text = strings.TrimSuffix(text, "`") + "(" + o.Class.Simple + ")`"
			break
		}
	}
	if n.hasUID && !n.guess {
		text += " with the uid " + n.quotedUID()
	}
	return text
}

func (n *Node) naming() string {
	switch {
	case n.guess && n.hasUID:
		return "has " + n.Unsure
	case n.hasUID:
		return "has the uid " + n.quotedUID()
	}
	return "has no uid"
}

func (n *Node) quotedUID() string {
	return strconv.Quote(strings.TrimPrefix(n.uid, committerPrefix))
}

// labels lists what a node keeps.
func (n *Node) labels() string {
	var labels []string
	for _, s := range n.kept() {
		if s.kind != timers || !s.empty {
			labels = append(labels, s.label)
		}
	}
	return cmp.Or(strings.Join(labels, ", "), "its timer queues, even with no timer")
}

// namedAt returns the call that gives the node its uid, or else the one that makes it.
func (n *Node) namedAt() syntax.Node {
	if n.hasUID && n.Op.UID.Call != nil {
		return n.Op.UID.Call.NameNode()
	}
	return n.Op.At()
}

// formerPlace says of an old node how it is named, and what it keeps.
func (n *Node) formerPlace() []Place {
	return placeAt(n.namedAt(), n.title()+" "+n.naming()+", and keeps "+n.labels())
}

func placeAt(n syntax.Node, text string) []Place { return []Place{{n.Span(), text}} }

// brief returns the text of a node on one line, cut short.
func brief(n syntax.Node) string { return prose.Clip(prose.OneLine(n.Text()), 60) }

func itoa(n int64) string { return strconv.FormatInt(n, 10) }
