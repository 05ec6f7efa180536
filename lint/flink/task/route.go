package task

import (
	"flinklint/lint/flink/job"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// serializationRoute is the way that a record or a value of state takes.
type serializationRoute struct {
	env *job.Env
	at  syntax.Node
	// runs says whether the serializer runs on the way.
	runs types.Answer
	// shuffled reports that it is surely written and read, and not only copied.
	shuffled bool
	// state marks a value that is stored, and checkpointed says whether a checkpoint then serializes it.
	state        bool
	checkpointed types.Answer
}

// edgeRoute describes the way from an operator to those that read it. A record is copied along a chain,
// unless objects are reused, and serialized across a shuffle.
func (op *running) edgeRoute(at syntax.Node) serializationRoute {
	if op.route == nil {
		copied := op.Env.Flag(job.ObjectReuse).Not().Or(op.Env.Flag(job.Chaining).Not())
		op.route = &serializationRoute{
			env:      op.Env,
			shuffled: serializes(op.Operator, types.No, map[*job.Operator]bool{}) == types.Yes, runs: serializes(op.Operator, copied, map[*job.Operator]bool{}),
		}
	}
	route := *op.route
	route.at = at
	return route
}

func serializes(op *job.Operator, inChain types.Answer, seen map[*job.Operator]bool) types.Answer {
	runs := types.No
	if op.Escaped {
		runs = types.Unknown
	}
	for _, next := range op.Consumers {
		by := inChain
		switch {
		case !next.InGraph && !next.Escaped || next.Kind == job.SideOutput || seen[next]:
			continue
		case next.Kind == job.Partition && next.Method() != "forward" && next.InGraph, len(next.Inputs) > 1 && next.Kind != job.Either && next.InGraph, next.Window != nil:
			by = types.Yes
		case !next.Runs():
			seen[next] = true
			by = serializes(next, inChain, seen)
		case inChain == types.No && op.MayDifferInWidth(next):
			by = types.Unknown // a change of parallelism ends the chain
		}
		if op.Live != next.Live && !op.Live.ByDefault().Implies(next.Live.ByDefault()) { // only some runs have that reader
			by = by.And(types.Unknown)
		}
		runs = runs.Or(by)
	}
	return runs
}

// stateRoute describes the way into state. The heap keeps the very object until a checkpoint.
func (r *Runner) stateRoute(keyed bool, at syntax.Node) serializationRoute {
	env := r.now.Env
	route := serializationRoute{env: env, at: at, state: true, runs: types.No}
	if keyed {
		route.runs = env.OffHeapState()
	}
	route.checkpointed, _ = env.Checkpointing()
	return route
}
