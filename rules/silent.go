package rules

import (
	"flinklint/lint"
	"flinklint/rules/async"
	"flinklint/rules/checkpoint"
	"flinklint/rules/eventtime"
	"flinklint/rules/graph"
	"flinklint/rules/keyed"
)

// silent lists the rules about faults that Flink says nothing of.
func silent() []*lint.Rule {
	return []*lint.Rule{
		keyed.UnstableKey,
		keyed.ConstantKey,
		eventtime.MissingWatermarks,
		graph.DiscardedStream,
		graph.MissingExecute,
		async.NeverCompletes,
		checkpoint.SinkNeedsCheckpointing,
		checkpoint.KafkaTransaction,
		checkpoint.MissingUID,
	}
}
