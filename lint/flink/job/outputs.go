package job

import (
	"slices"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
)

// This file says whether the results of a job go anywhere.

// OnlyPrints reports whether the graph of env prints or drops its results, and has no other end that may write somewhere.
func (j *Job) OnlyPrints(env *Env) bool {
	graph := j.Graph(env)
	return slices.ContainsFunc(graph, func(op *Operator) bool { return op.writesNowhere() || op.dropsAll() && !env.Leaked() }) && !slices.ContainsFunc(graph, func(op *Operator) bool {
		return op.Escaped || op.Kind == Sink && !op.writesNowhere() || op.Kind == Transform && len(op.Consumers) == 0 && op.mayReachOut()
	})
}

// OnlyPrintsRealData reports whether the graph of env does nothing with the data of a source but print or drop it. Nobody restores such a job.
func (j *Job) OnlyPrintsRealData(env *Env) bool {
	return j.OnlyPrints(env) && !slices.ContainsFunc(j.Graph(env), standsIn.Holds)
}

// writesNowhere reports whether op is a sink that prints or discards: Flink's own, or one of the project that at most logs.
func (op *Operator) writesNowhere() bool {
	if op.Kind != Sink || op.Prints() {
		return op.Prints()
	}
	sink := eval.AsObject(op.Call.Arg(0))
	if sink == nil || sink.Class == nil {
		return false
	}
	if !sink.Class.InSource() {
		return slices.Contains([]string{"DiscardingSink", "PrintSinkFunction", "PrintSink"}, sink.Class.Simple)
	}
	// A call on a collection may hand the records to another thread, and a library's superclass may write them.
	return op.Method() == "addSink" && !op.mayReachOut() && !slices.ContainsFunc(op.Task.Calls, (*Call).Grows) &&
		!slices.ContainsFunc(sink.Class.Lineage(), func(c *types.Class) bool {
			return !c.InSource() && !slices.Contains([]string{"Object", "AbstractRichFunction", "RichSinkFunction"}, c.Simple)
		})
}

// Prints reports whether op is the sink of print or printToErr.
func (op *Operator) Prints() bool { return op.Method() == "print" || op.Method() == "printToErr" }

// dropsAll reports whether op is a transformation that nothing reads, and that can do no more than log.
func (op *Operator) dropsAll() bool {
	return op.Kind == Transform && len(op.Consumers) == 0 && !op.mayReachOut()
}

// ShowsNothing reports whether none of some operators could have a result that anyone sees, if it ran.
func ShowsNothing(ops []*Operator) bool {
	return !slices.ContainsFunc(ops, func(op *Operator) bool {
		return op.Kind == Sink || op.Task != nil && (op.mayReachOut() || slices.ContainsFunc(op.Task.Calls, func(c *Call) bool { return c.In(logs...) }))
	})
}
