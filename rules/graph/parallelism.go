package graph

import (
	_ "embed"
	"fmt"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/types"
	"flinklint/lint/source"
	"flinklint/rules/internal/say"
)

//go:embed parallelism.md
var parallelismPage string

// InvalidParallelism reports a parallelism that Flink refuses.
var InvalidParallelism = say.Rule("invalid-parallelism", lint.Error, parallelismPage, invalidParallelism)

func invalidParallelism(j *job.Job, report say.Report) {
	for _, op := range j.Operators {
		for _, resize := range op.Resizes {
			checkAllowed(j, op, resize, report)
		}
		if op.InGraph && op.Submission != nil {
			checkMaximum(j, op, report)
			checkForward(j, op, report)
		}
	}
}

func checkAllowed(j *job.Job, op *job.Operator, set job.Resize, report say.Report) {
	for n, when := range eval.Constants[int64](set.Call.Arg(0)) {
		throw := j.OnClient(set.Call.Where, job.IllegalArgument).If(set.When).With(when)
		switch {
		case n != 1 && set.NonParallel.Possible():
			report.Throws(throw.If(set.NonParallel), lint.Fault{
				At: set.Call.NameNode().Span(), Message: fmt.Sprintf("this operator cannot run with parallelism %d", n),
				Steps: []lint.Step{say.At(op.At(), "this `"+op.Method()+"` is not parallel"), say.Then("Flink throws IllegalArgumentException")},
				Help:  "remove setParallelism here, and set it on the next operator",
			})
		case n == 0 || n < -1:
			report.Throws(throw, lint.Fault{
				At: set.Call.NameNode().Span(), Message: fmt.Sprintf("%d is no parallelism", n),
				Steps: []lint.Step{say.Then("Flink throws IllegalArgumentException")}, Help: "use at least 1, or -1 for the default",
			})
		}
	}
}

// maximumOf returns the maximum parallelism of an operator, and the place that sets it.
func maximumOf(op *job.Operator) (eval.Value, source.Span) {
	if op.MaxParallelism.Call != nil {
		return op.MaxParallelism.Value, op.MaxParallelism.Call.NameNode().Span()
	}
	setting, set := op.Env.Settings.Effective(job.MaxParallelism)
	if limit, known := op.Env.Settings.Int(job.MaxParallelism); set && known {
		return eval.Int(limit), setting.At
	}
	return eval.Unknown{}, source.Span{}
}

func checkMaximum(j *job.Job, op *job.Operator, report say.Report) {
	width := op.Width(op.Env.Settings)
	maximum, limitAt := maximumOf(op)
	// A chain takes its maximum from its first operator, so that of a later one does not count.
	heads := paths.Always
	if op.Kind != job.Source && len(op.Inputs) == 1 && (op.Inputs[0].Runs() || op.Inputs[0].Kind == job.Either) {
		before := op.Inputs[0].Width(op.Env.Settings)
		setOpenly := op.Inputs[0].Kind == job.Either || op.Inputs[0].Parallelism.Call != nil || op.Inputs[0].Escaped || eval.IsNull(op.Inputs[0].Inherited) != types.Yes
		heads = eval.WhenIs(before, width).Not().And(paths.Unless(eval.IsUnknown(before) && setOpenly && op.MaxParallelism.Call != nil))
	}
	for n, hasWidth := range eval.Constants[int64](width) {
		for limit, hasLimit := range eval.Constants[int64](maximum) {
			if limit < 1 || n <= limit {
				continue
			}
			report.Throws(j.AtSubmit(op, job.AnyException).If(heads).With(hasWidth.And(hasLimit)), lint.Fault{
				At: op.WidthAt(), Message: fmt.Sprintf("parallelism %d is above the maximum parallelism, %d", n, limit),
				Steps: []lint.Step{{At: limitAt, Text: "the maximum is set here"}, say.Then("Flink throws when the job is submitted")},
				Help:  "lower the parallelism. Raising the maximum also works, but a savepoint with keyed state will then not restore",
			})
		}
	}
}

func checkForward(j *job.Job, op *job.Operator, report say.Report) {
	if op.Method() != "forward" {
		return
	}
	for before, whenBefore := range eval.Constants[int64](op.Inputs[0].Width(op.Env.Settings)) {
		for _, next := range op.Consumers {
			for after, whenAfter := range eval.Constants[int64](next.Width(op.Env.Settings)) {
				report.Throws(j.AtSubmit(next, job.Unsupported).With(whenBefore.And(whenAfter).And(paths.If(before != after))), lint.Fault{
					At: op.At().Span(), Message: fmt.Sprintf("forward() cannot go from parallelism %d to %d", before, after),
					Steps: []lint.Step{say.At(next.At(), fmt.Sprintf("this operator has parallelism %d", after)), say.Then("Flink throws UnsupportedOperationException")},
					Help:  "use rebalance() or rescale(), or give both operators the same parallelism",
				})
			}
		}
	}
}
