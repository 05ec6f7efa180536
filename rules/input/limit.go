package input

import (
	_ "embed"
	"fmt"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/limits"
)

//go:embed limit.md
var limitPage string

// LimitExceeded reports code that is too deep or too long to follow. lint.Run reports under its name
// the files that are too large to read.
var LimitExceeded = lint.NewRule("limit-exceeded", lint.Warning, limitPage, limitExceeded, job.Analyzer).Piecewise()

func limitExceeded(pass *analysis.Pass) (any, error) {
	model := job.Of(pass)
	for _, unit := range types.Broken(model.Units) {
		for _, n := range unit.Errors() {
			if at := n.Span(); n.TooDeep() {
				at.End = at.Start
				lint.Report(pass, lint.Fault{
					At: at, Message: fmt.Sprintf("this code nests deeper than the limit of %d levels, and its method is not checked from here on", syntax.MaxDepth),
					Help: "split the expression into statements",
				})
				break
			}
		}
	}
	for _, j := range model.Jobs {
		if met := j.Exhausted(); met != "" {
			limit := fmt.Sprintf("%d evaluation steps", limits.Max.ClientSteps)
			if met == eval.TooDeep {
				limit = fmt.Sprintf("%d nested calls", limits.Max.Depth)
			}
			lint.Report(pass, lint.Fault{
				At: j.Entry.At(), Message: fmt.Sprintf("%s takes more than the limit of %s, and the calls beyond that are not followed", j.Name(), limit),
				Help: "findings for this job may be missing. Suppress this warning if the job cannot be made simpler",
			})
		}
	}
	return nil, nil
}
