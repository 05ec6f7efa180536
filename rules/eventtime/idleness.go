package eventtime

import (
	_ "embed"

	"flinklint/lint"
	"flinklint/lint/flink/connector"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
	"flinklint/rules/internal/say"
)

//go:embed idleness.md
var missingIdlenessPage string

// MissingIdleness reports watermarks from a partitioned source that one silent partition can hold back.
var MissingIdleness = say.Rule("missing-idleness", lint.Note, missingIdlenessPage, missingIdleness)

// readsPartitions marks a source whose splits may be silent for a long time.
var readsPartitions = &job.Trait{Holds: func(op *job.Operator) bool { return connector.ReadsLog(op) && op.Time.Bounded != types.Yes }}

func missingIdleness(j *job.Job, report say.Report) {
	seen := map[*job.Operator]bool{}
	var visit func(waiting, op *job.Operator)
	visit = func(waiting, op *job.Operator) {
		if seen[op] {
			return
		}
		seen[op] = true
		strategy := strategyOf(j, op)
		switch {
		case strategy == nil:
			for _, in := range op.Inputs {
				visit(waiting, in)
			}
		// Behind a shuffle, or in one subtask, the records of the other partitions move the watermark on.
		case lacksIdleness(strategy) && (readsPartitions.Holds(op) || op.FedBy(readsPartitions) && !op.FedBy(mixesPartitions) && !op.SeemsSerial()):
			report(lint.Fault{
				At: generatorOf(strategy).NameNode().Span(), Message: "these watermarks stop while one partition is silent",
				Steps: []lint.Step{say.At(waiting.At(), "this waits for them"), say.Then("the watermark is that of the slowest partition, so nothing fires until each has a record")},
				Help:  "add withIdleness(..), with a time after which a partition no longer counts",
			})
		}
	}
	for _, op := range j.Operators {
		if op.Kind != job.Transform || j.InTest() || op.Env.Batch() == types.Yes || op.InputTime.Advances == types.No || !op.FedBy(readsPartitions) {
			continue
		}
		if _, waits := waitsForWatermarks(op, op.InputTime); waits || op.Window != nil && op.Window.ByEventTime.Possible() && !op.Window.Trigger {
			visit(op, op)
		}
	}
}

var mixesPartitions = &job.Trait{Holds: func(op *job.Operator) bool { return op.Method() == "rebalance" || op.Method() == "shuffle" }}

// strategyOf returns the watermark strategy that an operator applies, or nil if it applies none.
func strategyOf(j *job.Job, op *job.Operator) *eval.Object {
	var given eval.Value
	switch op.Method() {
	case "fromSource":
		given = op.Call.Arg(1)
	case "assignTimestampsAndWatermarks":
		given = op.Call.Arg(0)
	case "addSource":
		for _, c := range j.History(eval.AsObject(op.Call.Arg(0))) {
			if c.Name == "assignTimestampsAndWatermarks" {
				given = c.Arg(0)
			}
		}
	}
	if given == nil {
		return nil
	}
	if o := eval.AsObject(given); o != nil {
		return o
	}
	return new(eval.Object) // one of several, as when a setting adds the idleness
}

// lacksIdleness reports whether a strategy is seen from its start as one of Flink's own, and has no timeout.
func lacksIdleness(strategy *eval.Object) bool {
	return generatorOf(strategy) != nil && job.Behind(strategy, "withIdleness") == nil
}

// generatorOf returns the call that starts a strategy with one of Flink's own generators, or nil.
func generatorOf(strategy *eval.Object) *eval.Call {
	return job.Behind(strategy, "forMonotonousTimestamps", "forBoundedOutOfOrderness")
}
