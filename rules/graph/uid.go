// Package graph holds the rules about the job graph: what Flink refuses in it, and the parts that never run.
package graph

import (
	_ "embed"
	"fmt"
	"slices"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/rules/internal/say"
)

//go:embed uid.md
var uidPage string

// DuplicateUID reports two operators of one job with the same uid.
var DuplicateUID = say.Rule("duplicate-uid", lint.Error, uidPage, duplicateUID)

func duplicateUID(j *job.Job, report say.Report) {
	for _, op := range j.Operators {
		first := op.SameUID
		if first == nil || !op.InGraph || !first.InGraph || op.Submission != first.Submission || op.Submission == nil && !op.Env.Leaked() {
			continue
		}
		uid := op.UID.Call.Arg(0)
		if !slices.Contains(eval.Alternatives(first.UID.Value), uid) {
			continue // it has been given another one since
		}
		earlier := say.At(first.UID.Call.NameNode(), "it is first given here")
		if first.UID.Call.Node == op.UID.Call.Node {
			earlier = say.Then("this code runs more than once")
		}
		id, _ := eval.As[string](uid)
		report(lint.Fault{
			At: op.UID.Call.NameNode().Span(), Message: fmt.Sprintf("two operators have the uid %q", id),
			Steps: []lint.Step{earlier, say.Then("Flink throws when the job is submitted: hash collision on user-specified ID")},
			Help:  "give each operator a uid of its own",
		})
	}
}
