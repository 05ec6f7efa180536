package view

import (
	"slices"
	"strings"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/savepoint"
	"flinklint/lint/java/eval"
	"flinklint/lint/source"
)

// Graph is the dataflow that one execute() submits.
type Graph struct {
	// Submitted is that call. It is no place if none was seen.
	Submitted source.Span
	// Nodes is in the order of creation, so that each comes after its inputs.
	Nodes []*Node
}

// Node is an operator, or a part of the job that was not seen.
type Node struct {
	// ID counts from 1 in each graph.
	ID int
	// Kind is job.Source, job.Transform, job.Sink or job.Unseen.
	Kind job.Kind
	// Title is the call and its function, such as "map OrderParser". Window is the class of the window assigner.
	Title, Window string
	At            source.Span
	// Name and UID are in quotes. They are "?" if they are not known, and empty if nothing sets them.
	Name, UID string
	// OperatorID is what a savepoint knows it by, with any proviso. It is empty if that is not known.
	OperatorID string
	// Parallelism is 0 if it is left to the cluster, or not known.
	Parallelism int64
	// Maybe reports that the job has it on some paths only.
	Maybe    bool
	State    []State
	Inputs   []Edge
	Findings []lint.Finding
	// Table marks a table or a query, which stands for whatever operators Flink's planner makes of it.
	Table bool

	op *job.Operator
	// call is that of a query.
	call *eval.Call
}

// graphsOf returns a graph for each submission of a job, and one for the operators that none takes.
func graphsOf(j *job.Job, t *typer) []*Graph {
	var all []*job.Submission
	submitted := map[*job.Operator]bool{}
	for _, env := range j.Envs {
		for _, s := range env.Submissions {
			// Two branches may each submit the same operators.
			if !slices.ContainsFunc(all, func(other *job.Submission) bool { return slices.Equal(other.Operators, s.Operators) }) {
				all = append(all, s)
			}
			for _, op := range s.Operators {
				submitted[op] = true
			}
		}
	}
	var loose, left []*job.Operator
	inQuery := map[*job.Operator]bool{}
	for _, p := range j.Plans {
		for _, in := range p.Inputs {
			for _, op := range in.Upstream() {
				inQuery[op] = true
			}
		}
	}
	for _, op := range j.Operators {
		switch {
		case !submitted[op] && (inQuery[op] || op.InTable):
		case !submitted[op] && (op.Kind == job.Transform || op.Kind == job.Sink) && op.Env.Made != nil:
			left = append(left, op)
		case !submitted[op] && (op.Kind == job.Transform || op.Kind == job.Sink), !op.InGraph && leaves(j, op):
			loose = append(loose, op) // it is tied to unseen code, and may be in any submission
		}
	}
	var graphs []*Graph
	for i, s := range all {
		ends := s.Operators
		if i == len(all)-1 {
			ends, loose = slices.Concat(ends, loose), nil
		}
		g := build(j, t, ends, s.Env)
		g.Submitted, graphs = s.Call.NameNode().Span(), append(graphs, g)
	}
	left = append(left, loose...)
	if len(left) > 0 {
		graphs = append(graphs, build(j, t, left, left[0].Env))
	} else if len(graphs)+len(j.Plans) == 0 && j.IsMain && len(j.Envs) > 0 {
		graphs = append(graphs, build(j, t, nil, j.Envs[0]))
	}
	identify(j, graphs)
	return append(graphs, tableGraphs(j, t)...)
}

// identify gives the nodes their operator ids.
func identify(j *job.Job, graphs []*Graph) {
	built := savepoint.Graphs(j)
	for _, g := range graphs {
		for _, n := range g.Nodes {
			i := slices.IndexFunc(built, func(g *savepoint.Graph) bool { return n.op != nil && g.Node(n.op) != nil })
			if i < 0 {
				continue
			}
			if own := built[i].Node(n.op); own.Unsure == "" {
				n.OperatorID = strings.TrimSpace(own.ID.String() + " " + own.Proviso())
			}
		}
	}
}

// leaves reports whether the stream of op goes on in code that was not seen. In a job that starts in no main
// any stream may, so only the ends count.
func leaves(j *job.Job, op *job.Operator) bool {
	return op.Escaped && !op.InTable && op.Kind != job.Sink && op.Kind != job.Unseen && (j.IsMain || len(op.Consumers) == 0)
}

// builder builds one graph.
type builder struct {
	*Graph
	types *typer
	// streams holds the edges by which a consumer of an operator's stream gets its records.
	streams map[*job.Operator][]Edge
}

// newBuilder starts a graph with the operators that lead to the ends.
func newBuilder(j *job.Job, t *typer, ends []*job.Operator) *builder {
	b := &builder{Graph: &Graph{}, types: t, streams: map[*job.Operator][]Edge{}}
	wanted := map[*job.Operator]bool{}
	for _, op := range ends {
		wanted[op] = true
	}
	for _, op := range slices.Backward(j.Operators) {
		for _, in := range op.Inputs {
			wanted[in] = wanted[in] || wanted[op]
		}
		if op.Plan != nil {
			for _, in := range op.Plan.Inputs {
				wanted[in] = wanted[in] || wanted[op]
			}
		}
	}
	for _, op := range j.Operators {
		if wanted[op] {
			b.streams[op] = b.stream(op)
		}
	}
	for _, op := range j.Operators {
		if wanted[op] && leaves(j, op) {
			b.add(&Node{Kind: job.Unseen, Title: "unknown: may read this stream", Inputs: b.streams[op]})
		}
	}
	return b
}

// build returns the graph of the operators that lead to the ends.
func build(j *job.Job, t *typer, ends []*job.Operator, env *job.Env) *Graph {
	b := newBuilder(j, t, ends)
	switch {
	case j.Exhausted() != "":
		b.add(&Node{Kind: job.Unseen, Title: "unknown: the job is too long to follow to its end"})
	case j.Ended && len(env.Submissions) == 0:
		b.add(&Node{Kind: job.Unseen, Title: "unknown: the code never gets to an execute()"})
	case slices.ContainsFunc(b.Nodes, func(n *Node) bool { return n.Kind == job.Unseen || n.Table }):
	case env.Table != nil && env.TableOperators:
		b.add(&Node{Kind: job.Unseen, Title: "unknown: the Table API may add operators", At: env.Table.NameNode().Span()})
	case env.MayHaveMore() || j.Skipped():
		b.add(&Node{Kind: job.Unseen, Title: "unknown: other code may add operators"})
	}
	return b.Graph
}

func (b *builder) add(n *Node) *Node {
	b.Nodes = append(b.Nodes, n)
	n.ID = len(b.Nodes)
	return n
}

// node adds an operator that runs, or the unknown origin of a stream.
func (b *builder) node(op *job.Operator) *Node {
	if op.Plan != nil {
		return b.plan(op.Plan)
	}
	if op.Kind == job.Unseen {
		return b.add(&Node{Kind: job.Unseen, Title: "unknown: a stream from other code", op: op})
	}
	n := &Node{
		Kind: op.Kind, Title: title(op), Window: assigner(op), At: op.At().Span(), Name: spell(givenName(op)), UID: spell(op.UID.Value),
		Maybe: op.Maybe, State: b.types.state(op), Inputs: b.inputs(op), op: op,
	}
	n.Parallelism = widthOf(op).tasks
	return b.add(n)
}
