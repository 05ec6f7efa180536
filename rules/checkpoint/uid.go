package checkpoint

import (
	_ "embed"
	"fmt"
	"slices"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/settings"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/release"
	"flinklint/rules/internal/say"
)

//go:embed uid.md
var uidPage string

// MissingUID reports, once for a job that takes checkpoints, the stateful operators that have no uid.
var MissingUID = say.Rule("missing-uid", lint.Warning, uidPage, missingUID)

// maxListed bounds the further operators that one finding points to.
const maxListed = 5

func missingUID(j *job.Job, report say.Report) {
	for _, env := range j.Envs {
		on, interval := env.Checkpointing()
		if j.InTest() || j.Exhausted || env.Batch() == types.Yes || env.Local() ||
			on != types.Yes && interval.Origin < settings.Code && !j.Managed() {
			continue
		}
		var bare []*job.Operator
		seen := map[syntax.Node]bool{}
		for _, op := range j.Graph(env) {
			// Code that runs several times is one place to mend.
			if op.Stateful() && !op.Identified() && !seen[op.At()] {
				bare, seen[op.At()] = append(bare, op), true
			}
		}
		if len(bare) > 0 {
			report(uidFault(j, bare))
			return
		}
	}
}

func uidFault(j *job.Job, bare []*job.Operator) lint.Fault {
	f := lint.Fault{
		At: bare[0].At().Span(), Message: fmt.Sprintf("this `%s` keeps state, but has no uid", bare[0].Method()),
		Help: "call uid(..) on each, and on the sources and sinks. In a job that is already running, a new uid orphans the state that " +
			"the operator has: keep that with setUidHash(..) and its present operator id",
	}
	if len(bare) > 1 {
		f.Message = fmt.Sprintf("this `%s` and %d more of the operators of %s keep state, but have no uid", bare[0].Method(), len(bare)-1, j.Name())
	}
	for _, op := range bare[1:min(len(bare), maxListed+1)] {
		f.Steps = append(f.Steps, say.At(op.At(), "this `"+op.Method()+"` has none either"))
	}
	f.Steps = append(f.Steps, say.Then("Flink derives an id from the shape of the graph, so after a change to the job a savepoint no longer restores"))
	if j.Version < release.V2_0 && slices.ContainsFunc(bare, func(op *job.Operator) bool { return op.Joined != nil && op.Method() == "apply" }) {
		f.Help += ". To give a join or a coGroup one, call with(..) in place of apply(..)"
	}
	return f
}
