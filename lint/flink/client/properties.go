package client

import (
	"slices"
	"strings"

	"flinklint/lint/flink/job"
	"flinklint/lint/flink/value"
	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
)

// This file models what the code sets on an operator: its uid, name, parallelism and type.

// configure models the calls that change an operator and return its stream.
func (b *client) configure(c *eval.Call) eval.Value {
	if !c.In(job.StreamPackage+"SingleOutputStreamOperator", job.StreamPackage+"DataStreamSource", job.StreamPackage+"DataStreamSink") && c.Name != "enableAsyncState" ||
		!c.Method.Result.Named(c.Owner()) {
		return nil
	}
	for v, when := range eval.Cases(c.Recv) {
		op := b.operatorOf(v)
		n := b.nodes[op]
		switch p := property(op, c.Name); {
		case c.Name == "returns":
			op.Returns = c
			b.m.SetOn(when, n.untyped, eval.False, c.Node)
			if b.typeOf(op) != nil || !slices.ContainsFunc(op.Consumers, func(next *job.Operator) bool { return next.Runs() && next.Path.Meets(b.m.Path()) }) {
				b.m.SetOn(when, n.typ, eval.Const{V: value.Described(b.Job, c, 0)}, c.Node)
			}
		case c.Name == "forceNonParallel":
			b.m.SetOn(when, n.nonParallel, eval.True, c.Node)
		case p != nil:
			if p == &op.Parallelism {
				op.Resizes = append(op.Resizes, job.Resize{Call: c, When: when, NonParallel: b.m.Holds(n.nonParallel.Value())})
			}
			if n.cellOf(p) == nil && op.Runs() { // few operators have the rarer ones
				n.properties = append(n.properties, propertyCell{p, eval.NewCell(eval.Null{})})
			} else if n.cellOf(p) == nil {
				n.properties = append(n.properties, propertyCell{p, eval.NewCell(eval.Unknown{})})
			}
			given := c.Arg(0)
			if p == &op.Chaining {
				given = eval.Const{V: c.Name}
			}
			p.Call = c
			b.m.SetOn(when, n.cellOf(p), given, c.Node)
		}
	}
	return c.Recv
}

func property(op *job.Operator, setter string) *job.Property {
	switch setter {
	case "uid":
		return &op.UID
	case "name":
		return &op.Name
	case "setParallelism":
		return &op.Parallelism
	case "setMaxParallelism":
		return &op.MaxParallelism
	case "setUidHash":
		return &op.UIDHash
	case "slotSharingGroup":
		return &op.SlotGroup
	case "startNewChain", "disableChaining":
		return &op.Chaining
	}
	return nil
}

// parallelism models getParallelism(). What the cluster supplies is not known.
func (b *client) parallelism(c *eval.Call, op *job.Operator) eval.Value {
	n, unknown := b.nodes[op], c.Returned()
	if !op.Runs() || op.Escaped {
		return unknown
	}
	return b.m.Select(b.m.Holds(n.nonParallel.Value()), eval.Int(1), b.m.Map(n.cellOf(&op.Parallelism).Value(), func(v eval.Value) eval.Value {
		if v == (eval.Null{}) {
			return unknown
		}
		return v
	}))
}

// transformations is Flink's own form of some operators: a Transformation, a list of them, or a StreamGraph.
type transformations struct {
	env *job.Env
	// op is the one operator, or nil for any of the environment.
	op   *job.Operator
	plan *plan
}

// editsGraph reports whether a call changes a Transformation or a node of a StreamGraph.
func editsGraph(c *eval.Call) bool {
	return c.Recv != nil && (strings.HasPrefix(c.Name, "set") || c.Name == "enableAsyncState") && c.Name != "setName" && c.Name != "setJobName" && c.Name != "setDescription" &&
		c.On("org.apache.flink.api.dag.Transformation", graphName, "org.apache.flink.streaming.api.graph.StreamNode")
}

// edit makes unknown what a change to Flink's own form of some operators may have set.
func (b *client) edit(g eval.Gap, target eval.Value) {
	g.Reason = job.Edited
	b.Add(g, job.Affects{})
	edited, _ := eval.DataOf[transformations](target)
	for _, op := range b.Operators {
		n := b.nodes[op]
		if n.finished || edited.op != nil && edited.op != op {
			continue
		}
		op.Edited = op.Edited || !plainSetters[g.At.Text()]
		if !b.forgotten(op) {
			if !op.Escaped {
				b.Add(g, job.Affects{Operator: op})
			}
			for _, p := range n.properties {
				b.m.Set(p.cell, eval.Unknown{}, g.At)
			}
			b.m.Set(n.untyped, eval.False, g.At)
			if b.m.Now(n.nonParallel.Value()) == eval.True {
				b.m.Set(n.nonParallel, eval.Bool(b.m.ConditionOf(paths.Gap, "`"+g.Subject+"`", g.At)), g.At)
			}
		}
	}
}

// plainSetters are the methods of a Transformation that change only what its stream could.
var plainSetters = words.Set(`setUid setUidHash setName setDescription setParallelism setMaxParallelism setSlotSharingGroup
	setCoLocationGroupKey setBufferTimeout setChainingStrategy setOutputType`)

// forgotten reports whether an edit has left nothing known of an operator that another edit could change.
func (b *client) forgotten(op *job.Operator) bool {
	n := b.nodes[op]
	if !op.Escaped || n.untyped.Value() != eval.False || n.nonParallel.Value() == eval.True {
		return false
	}
	for _, p := range n.properties {
		if p.cell.Value() != (eval.Unknown{}) {
			return false
		}
	}
	return true
}
