package graph

import (
	_ "embed"
	"fmt"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/source"
	"flinklint/rules/internal/say"
)

//go:embed parallelism.md
var parallelismPage string

// InvalidParallelism reports a parallelism that Flink refuses.
var InvalidParallelism = say.Rule("invalid-parallelism", lint.Error, parallelismPage, invalidParallelism)

func invalidParallelism(j *job.Job, report say.Report) {
	for _, op := range j.Operators {
		checkAllowed(op, report)
		if op.InGraph && op.Submission != nil {
			checkMaximum(op, report)
			checkForward(op, report)
		}
	}
}

func checkAllowed(op *job.Operator, report say.Report) {
	set := op.Parallelism.Call
	if set == nil || eval.AsObject(set.Recv) == nil {
		return
	}
	switch n, known := eval.As[int64](set.Arg(0)); {
	case known && op.NonParallel && n != 1:
		report(lint.Fault{
			At: set.NameNode().Span(), Message: fmt.Sprintf("this operator cannot run with parallelism %d", n),
			Steps: []lint.Step{say.At(op.At(), "this `"+op.Method()+"` is not parallel"), say.Then("Flink throws IllegalArgumentException")},
			Help:  "remove setParallelism here, and set it on the next operator",
		})
	case known && (n == 0 || n < -1):
		report(lint.Fault{
			At: set.NameNode().Span(), Message: fmt.Sprintf("%d is no parallelism", n),
			Steps: []lint.Step{say.Then("Flink throws IllegalArgumentException")}, Help: "use at least 1, or -1 for the default",
		})
	}
}

// parallelismAt returns the place that gives an operator its parallelism.
func parallelismAt(op *job.Operator) source.Span {
	if op.Parallelism.Call != nil {
		return op.Parallelism.Call.NameNode().Span()
	}
	setting, _ := op.Env.Settings.Get(job.DefaultParallelism)
	return setting.At
}

func checkMaximum(op *job.Operator, report say.Report) {
	n, known := op.EffectiveParallelism()
	limit, limited := op.MaxParallelism.Int()
	var limitAt source.Span
	if op.MaxParallelism.Call != nil {
		limitAt = op.MaxParallelism.Call.NameNode().Span()
	} else if setting, set := op.Env.Settings.Effective(job.MaxParallelism); set {
		limit, limited = op.Env.Settings.Int(job.MaxParallelism)
		limitAt = setting.At
	}
	if !known || !limited || limit < 1 || n <= limit {
		return
	}
	// A chain takes its maximum from its first operator, so that of a later one does not count.
	if op.Kind != job.Source && op.Inputs[0].Runs() && len(op.Inputs) == 1 {
		if before, known := op.Inputs[0].EffectiveParallelism(); known && before == n {
			return
		}
	}
	report(lint.Fault{
		At: parallelismAt(op), Message: fmt.Sprintf("parallelism %d is above the maximum parallelism, %d", n, limit),
		Steps: []lint.Step{{At: limitAt, Text: "the maximum is set here"}, say.Then("Flink throws when the job is submitted")},
		Help:  "lower the parallelism. Raising the maximum also works, but a savepoint with keyed state will then not restore",
	})
}

func checkForward(op *job.Operator, report say.Report) {
	if op.Method() != "forward" {
		return
	}
	before, known := op.Inputs[0].EffectiveParallelism()
	for _, next := range op.Consumers {
		if after, alsoKnown := next.EffectiveParallelism(); known && alsoKnown && before != after {
			report(lint.Fault{
				At: op.At().Span(), Message: fmt.Sprintf("forward() cannot go from parallelism %d to %d", before, after),
				Steps: []lint.Step{say.At(next.At(), fmt.Sprintf("this operator has parallelism %d", after)), say.Then("Flink throws UnsupportedOperationException")},
				Help:  "use rebalance() or rescale(), or give both operators the same parallelism",
			})
		}
	}
}
