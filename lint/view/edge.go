package view

import (
	"slices"
	"strings"

	"flinklint/lint/flink/job"
)

// Partitioning says which task of an operator gets a record. The other values are the names of Flink's methods,
// such as rescale and broadcast.
type Partitioning string

// The partitionings that a job need not name.
const (
	Forward   Partitioning = "forward"
	Rebalance Partitioning = "rebalance"
	// ByParallelism is Forward if both ends turn out to have the same parallelism, and else Rebalance.
	ByParallelism Partitioning = "forward or rebalance"
	Hash          Partitioning = "hash"
	// OneKey is the way into windowAll, or into a pattern on a stream with no key.
	OneKey Partitioning = "all to one task"
	Custom Partitioning = "custom"
)

// Edge is a way into a node.
type Edge struct {
	From *Node
	Type *Type
	// Partitioning is empty where unseen code may choose it.
	Partitioning Partitioning
	// Key is the type of a key selector's key, or else Fields names the fields of the key.
	Key    *Type
	Fields string
	// Tag is the id of a side output, in quotes.
	Tag string
	// Input is 1 or 2 if the node has two inputs.
	Input int
	// Maybe reports that the job has it on some paths only, and Repeated that a union has it more than once.
	Maybe, Repeated bool

	// via is the partitioning, and side the getSideOutput.
	via, side *job.Operator
}

// stream returns the edges that a consumer of op gets. As in Flink, a union, a partitioning and a side output are
// no nodes, and of several partitionings the last wins.
func (b *builder) stream(op *job.Operator) []Edge {
	if op.Runs() || op.Kind == job.Unseen {
		return []Edge{{From: b.node(op), Type: b.types.output(op)}}
	}
	type way struct {
		from      *Node
		via, side *job.Operator
	}
	var edges []Edge
	index, count := map[way]int{}, map[way]int{}
	for _, in := range op.Inputs {
		for _, e := range b.streams[in] {
			b.route(&e, op)
			w := way{e.From, e.via, e.side}
			count[w]++
			if count[w] == 1 {
				index[w], edges = len(edges), append(edges, e)
			} else if op.Kind != job.Either {
				edges[index[w]].Repeated = true
			}
		}
	}
	for w, i := range index {
		edges[i].Maybe = edges[i].Maybe || op.Kind == job.Either && count[w] < len(op.Inputs)
	}
	return edges
}

// route takes an edge through a side output or a partitioning.
func (b *builder) route(e *Edge, op *job.Operator) {
	if op.Kind == job.SideOutput {
		e.side, e.Tag, e.Type = op, spell(op.Tag.ID), b.types.output(op)
	}
	if op.Kind != job.Partition {
		return
	}
	e.via, e.Partitioning, e.Key, e.Fields = op, Partitioning(op.Method()), nil, ""
	switch {
	case op.Key != nil && op.Key.Selector != nil:
		e.Partitioning, e.Key = Hash, b.types.of(op.Key.Type)
	case op.Key != nil:
		fields := make([]string, len(op.Key.Fields))
		for i, field := range op.Key.Fields {
			fields[i] = spell(field)
		}
		e.Partitioning, e.Fields = Hash, strings.Join(fields, ", ")
	case op.Method() == "partitionCustom":
		e.Partitioning = Custom
	}
}

// inputs returns the edges into an operator that runs.
func (b *builder) inputs(op *job.Operator) []Edge {
	var edges []Edge
	for i, in := range op.Inputs {
		for _, e := range slices.Clone(b.streams[in]) {
			if len(op.Inputs) > 1 {
				e.Input = i + 1
			}
			switch {
			case op.UnderOneKey():
				e.Partitioning, e.Key, e.Fields = OneKey, nil, ""
			case e.Partitioning == "" && e.From.Kind != job.Unseen && !e.From.Table:
				e.Partitioning = widthOf(e.From.op).to(widthOf(op))
			}
			edges = append(edges, e)
		}
	}
	return edges
}
