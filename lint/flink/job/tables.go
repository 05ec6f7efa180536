package job

import (
	"slices"
	"strings"

	"flinklint/lint/flink/table"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/syntax"
	"flinklint/lint/release"
)

// This file holds what a job does with the Table API.

// The reasons for a gap in a statement that was parsed.
const (
	// NoTable is a table whose definition was not seen, and Connector a connector or a format with no model.
	NoTable   eval.Reason = "table not in sight"
	Connector eval.Reason = "options not known"
	// NoFunction is a function in SQL that is not built in, and whose class was not seen.
	NoFunction eval.Reason = "function not in sight"
)

// TableFault is a fault that a call of the Table API brings out.
type TableFault struct {
	table.Fault
	Call *eval.Call
	// When holds the paths on which the call has it.
	When paths.Path
}

// Plan is a query that a call has Flink translate into operators.
type Plan struct {
	table.Plan
	Call *eval.Call
	Env  *Env
	// Inputs holds the streams that it reads. Output is the one that it becomes, or nil if it is a job of its own.
	Inputs []*Operator
	Output *Operator
	// Streaming reports that it is surely not run in batch mode.
	Streaming bool
}

// OnTableFault returns the throw of a fault.
func (j *Job) OnTableFault(f TableFault) Throw {
	throw := j.OnClient(f.Call.Where, AnyException).If(f.When)
	if f.ByRelease {
		throw = throw.If(j.ByRelease())
	}
	// The releases before the known ones, and Ververica's runtime, have another grammar and other connectors.
	return throw.If(paths.Unless(j.Before(release.Oldest) || strings.Contains(j.Module.Flink.Written, "vvr")))
}

// FirstState returns the first operator of an environment that keeps state, or else the first query that does and
// writes what an outside system brings to more than the console.
func (j *Job) FirstState(env *Env) syntax.Node {
	for _, op := range j.Graph(env) {
		if op.Stateful() {
			return op.At()
		}
	}
	for _, p := range j.Plans {
		madeUp := slices.ContainsFunc(p.Tables, func(t *table.Table) bool { return t.Connector() == "datagen" })
		if p.Env == env && p.Streaming && p.Stateful && p.Endless && !madeUp && p.Sink != nil && p.Sink.Connector() != "print" {
			return p.Call.NameNode()
		}
	}
	return syntax.Node{}
}

// IsTableFunction reports whether op stands for a function in a query. Flink's graph has no such node.
func (op *Operator) IsTableFunction() bool {
	return op.InTable && op.Call != nil && op.Call.In(TablePackage)
}

// ReadsMadeUpRows reports whether the queries that a call plans read nothing but tables of the datagen connector.
func (j *Job) ReadsMadeUpRows(c *eval.Call) bool {
	plans := slices.DeleteFunc(slices.Clone(j.Plans), func(p *Plan) bool { return p.Call != c })
	return len(plans) > 0 && !slices.ContainsFunc(plans, func(p *Plan) bool {
		return p.Partial || len(p.Streams) > 0 || slices.ContainsFunc(p.Tables, func(t *table.Table) bool { return t.Connector() != "datagen" })
	})
}
