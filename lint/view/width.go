package view

import (
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
)

// width is the parallelism of an operator: a number of tasks, or else what decides it. Equal widths are the same
// parallelism, even where only the cluster knows the number.
type width struct {
	tasks     int64
	decidedBy any
	// inherited holds, where an environment decides, what the code may have set there when the operator was made.
	inherited []eval.Value
}

// to returns the partitioning that Flink gives an edge on which the job names none.
func (w width) to(next width) Partitioning {
	switch {
	case w.tasks == next.tasks && w.decidedBy == next.decidedBy && slices.Equal(w.inherited, next.inherited):
		return Forward
	case w.tasks > 0 && next.tasks > 0:
		return Rebalance
	}
	return ByParallelism
}

// widthOf returns the width of an operator, or of the stream that a partitioning or a union stands for.
func widthOf(op *job.Operator) width {
	for op.Kind == job.Partition || op.Kind == job.SideOutput || op.Kind == job.Union || op.Sizing() == job.LikeInput && op.Parallelism.Value == nil {
		op = op.Inputs[0]
	}
	if !op.Runs() {
		return width{decidedBy: op}
	}
	switch tasks, known := eval.As[int64](op.WidthInSight()); {
	case known:
		return width{tasks: tasks}
	case op.Parallelism.Value != nil || op.Sizing() != job.LikeEnv:
		return width{decidedBy: op}
	}
	return width{decidedBy: op.Env, inherited: eval.Alternatives(op.Inherited)}
}
