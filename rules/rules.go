// Package rules lists flinklint's own rules.
package rules

import (
	"slices"

	"flinklint/lint"
	"flinklint/rules/checkpoint"
	"flinklint/rules/eventtime"
	"flinklint/rules/graph"
	"flinklint/rules/input"
	"flinklint/rules/keyed"
	"flinklint/rules/lifecycle"
	"flinklint/rules/local"
	"flinklint/rules/shipping"
	"flinklint/rules/typing"
)

// All returns every rule.
func All() []*lint.Rule { return slices.Concat(core(), silent(), load(), deployment()) }

// core lists the rules about what Flink throws on, and about serializers and input.
func core() []*lint.Rule {
	return []*lint.Rule{
		shipping.Capture,
		shipping.Field,
		typing.MissingReturns,
		typing.KryoFallback,
		typing.UnsafeCollection,
		checkpoint.MissingStateBackend,
		local.WithoutWebUI,
		keyed.InvalidKey,
		keyed.WithoutKeyBy,
		eventtime.MissingTimestamps,
		lifecycle.ContextTooEarly,
		lifecycle.UninitializedTransient,
		lifecycle.OpenNeverCalled,
		lifecycle.StaticSetInMain,
		graph.DuplicateUID,
		graph.InvalidParallelism,
		graph.RichWindowFunction,
		graph.ConflictingOutputTag,
		graph.EmptyJob,
		graph.UnregisteredBroadcastState,
		input.LimitExceeded,
		input.SyntaxError,
	}
}
