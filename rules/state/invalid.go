package state

import (
	_ "embed"
	"fmt"
	"slices"

	"flinklint/internal/prose"
	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
	"flinklint/rules/internal/say"
)

//go:embed invalid.md
var invalidStatePage string

// Invalid reports state that is declared or changed in a way that Flink refuses.
var Invalid = say.Rule("invalid-state", lint.Error, invalidStatePage, invalidState)

func invalidState(j *job.Job, report say.Report) {
	for _, c := range j.Calls {
		checkTTL(c, j.OnClient(c.Where, job.IllegalArgument), report)
	}
	for _, op := range j.Tasks() {
		for _, c := range op.Task.Calls {
			if c.Name == "build" {
				checkTTL(c.Call, j.InTask(c.Where, job.IllegalArgument), report)
			}
		}
		for _, n := range op.Task.Namesakes {
			checkNamesake(j, op, n, report)
		}
		for _, s := range op.Task.States {
			if !s.OneEntry && (!s.Keyed || op.Env.OffHeapState() != types.Yes) { // RocksDB iterates over copies
				checkIterations(j, op, s, report)
			}
		}
	}
}

func checkTTL(c *eval.Call, throw job.Throw, report say.Report) {
	if c.Name != "build" || !c.In(job.StatePackage+"StateTtlConfig") {
		return
	}
	first := job.FirstBuilder(c.Recv)
	if first == nil || first.MadeBy == nil || job.Behind(c.Recv, "setTtl", "setTimeToLive") != nil {
		return
	}
	for length, when := range job.Lengths(first.MadeBy.Arg(0)) {
		if length <= 0 {
			report.Throws(throw.With(when), lint.Fault{
				At: first.MadeBy.ArgNode(0).Span(), Message: fmt.Sprintf("a time to live must be positive, and this is %d ms", length),
				Steps: []lint.Step{say.Then("Flink throws IllegalArgumentException: TTL is expected to be positive")},
				Help:  "to keep the state for good, leave enableTimeToLive(..) out",
			})
		}
	}
}

func checkNamesake(j *job.Job, op *job.Operator, n job.Namesake, report say.Report) {
	first, second := n.State.Descriptor, n.Descriptor
	if n.State.Opened == nil {
		return
	}
	throw := j.InTask(n.Call.Where, job.AnyException).If(n.State.Opened.Where.Path)
	f := lint.Fault{
		At: n.Call.NameNode().Span(), Help: "give each state of an operator a name of its own",
		Steps: []lint.Step{{At: say.Head(first.At), Text: "this descriptor has the name first"}, say.In(op)},
	}
	if first.Kind() != second.Kind() {
		f.Message = fmt.Sprintf("%s is both %s and %s", stateName(n.State), prose.A(first.Kind()), prose.A(second.Kind()))
		f.Steps = append(f.Steps, say.Then("the task throws: Flink hands out the first state, which is not of this kind"))
		report.Throws(throw, f)
		return
	}
	for i, info := range first.Types[:min(len(first.Types), len(second.Types))] {
		if info.Differs(second.Types[i]) {
			f.Message = fmt.Sprintf("%s holds both %s and %s", stateName(n.State), say.Type(info), say.Type(second.Types[i]))
			f.Steps = append(f.Steps, say.Then("the two are one state: each overwrites the other, and a read or a checkpoint throws ClassCastException"))
			report.Throws(throw.OnSomeData(), f) // as long as each key uses only one of them, the heap casts nothing
		}
	}
}

func checkIterations(j *job.Job, op *job.Operator, s *job.State, report say.Report) {
	for _, c := range slices.Concat(s.Clears, s.Writes) {
		if !c.Resizes() {
			continue
		}
		if loop := op.Task.IterationAround(c, s); loop != nil {
			// It takes a further entry for the iterator to notice.
			report.Throws(j.InTask(c.Where, "java.util.ConcurrentModificationException").OnSomeData(), lint.Fault{
				At: c.NameNode().Span(), Message: stateName(s) + " is changed while it is iterated",
				Steps: []lint.Step{
					say.At(loop.NameNode(), "the loop is over this"), say.In(op),
					say.Then("on the heap, the loop throws ConcurrentModificationException if the map has a further entry"),
				},
				Help: "remove entries with the iterator's remove(), or collect the keys and change the state after the loop",
			})
		}
	}
}
