package job

import (
	"slices"
	"strings"

	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file passes records from one operator to the next.

// outlet holds what an operator emits: for each place, the first and the latest record from it.
type outlet struct {
	records []record
	// accumulator is what an aggregate function has returned as its accumulator.
	accumulator eval.Value
}

type record struct {
	at    syntax.Node
	value eval.Value
}

func (o *outlet) add(at syntax.Node, v eval.Value) {
	same := func(r record) bool { return r.at == at }
	if first := slices.IndexFunc(o.records, same); first >= 0 {
		if second := slices.IndexFunc(o.records[first+1:], same); second >= 0 {
			o.records[first+1+second].value = v
			return
		}
	}
	o.records = append(o.records, record{at, v})
}

func (op *Operator) outlet() *outlet {
	if op.output == nil {
		op.output = &outlet{}
	}
	return op.output
}

// The callbacks by what they take and give.
var (
	takesFirst  = words.Set("map flatMap filter processElement invoke asyncInvoke getKey add reduce map1 flatMap1 processElement1 join")
	takesSecond = words.Set("map2 flatMap2 processElement2 processBroadcastElement")
	emitsResult = words.Set("map map1 map2 reduce getResult join select")
)

// arguments fills in what Flink passes to a callback. It returns the future among them, if there is one.
func (r *runner) arguments(run *Run, params []*types.Type, direct bool) (pending *future) {
	op := run.Operator
	for i, param := range params {
		arg := eval.Any(param, run.At())
		o := eval.AsObject(arg)
		input := -1
		switch {
		case o.Is(futureName):
			pending = &future{handle{op}, eval.NewCell(eval.False)}
			o.Origin, o.Data = eval.Made, pending
		case o != nil && isHandle(o.Class):
			o.Origin, o.Data = eval.Returned, handle{op}
		case !direct:
		case i == 1 && run.Name == "add" || run.Name == "getResult" || run.Name == "merge":
			if kept := op.outlet().accumulator; kept != nil {
				arg = kept
			}
		case takesSecond[run.Name] && i == 0, run.Name == "join" && i == 1:
			input = 1
		case takesFirst[run.Name] && i == 0, run.Name == "reduce" && i == 1:
			input = 0
		case o.Is("java.lang.Iterable") && len(op.Inputs) == 1 && op.Window != nil && op.Function(AggregateName, ReduceName) == nil:
			r.m.SetContents(o, &eval.Contents{Entries: []eval.Entry{{Value: r.received(op.Inputs[0], param.Arg(0)), Maybe: true}}, Open: true}, run.At())
		}
		if input >= 0 && input < len(op.Inputs) {
			arg = r.received(op.Inputs[input], param)
		}
		run.Args = append(run.Args, arg)
	}
	return pending
}

func isHandle(c *types.Class) bool {
	return c != nil && !c.InSource() && (c.Has(collectorName) || c.Simple == "ReaderOutput" || strings.HasSuffix(c.Simple, "Context"))
}

// received returns a record that comes from a stream, as a copy of the receiver's own.
func (r *runner) received(from *Operator, t *types.Type) eval.Value {
	var v eval.Value
	for _, rec := range r.records(from) {
		one := r.carry(rec.value, nil, trip{runs: types.No})
		if one == (eval.Unknown{}) {
			one = eval.Any(t, from.At())
		}
		v = r.m.Join(v, one)
	}
	if v == nil {
		return eval.Any(t, from.At())
	}
	return v
}

// maxRecords bounds the kinds of record that are followed along one edge.
const maxRecords = 6

var anyRecord = []record{{value: eval.Unknown{}}}

func (r *runner) records(op *Operator) []record {
	if op.output == nil {
		return anyRecord
	}
	return op.output.records
}

// returned takes the result of a callback as a record or an accumulator.
func (r *runner) returned(run *Run) {
	switch op := run.Operator; {
	case op.Kind != Transform:
	case run.Function.Base.Name == AggregateName && run.Name != "getResult":
		kept := r.carry(run.Result, op.Accumulator, r.stateTrip(true, run.At()))
		op.outlet().accumulator = r.m.Join(op.outlet().accumulator, kept)
	case emitsResult[run.Name] && (op.Window == nil || !slices.ContainsFunc(op.Functions[1:], isWindowFunction)):
		r.emit(op, run.Result, run.At())
	}
}

func isWindowFunction(f *Function) bool { return f.Call.Name == "reduce" || f.Call.Name == "aggregate" }

func (r *runner) emit(op *Operator, v eval.Value, at syntax.Node) {
	if op.Kind == Source || op.Kind == Transform {
		op.outlet().add(at, r.carry(v, op.Type, r.edgeTrip(op, at)))
	}
}

func (r *runner) emitTo(op *Operator, tag *Tag, v eval.Value, at syntax.Node) {
	if !slices.Contains(op.Task.Tags, tag) {
		op.Task.Tags = append(op.Task.Tags, tag)
	}
	for _, side := range op.Consumers {
		if side.Kind == SideOutput && tag != nil && side.Tag.ID == tag.ID {
			side.outlet().add(at, r.carry(v, side.Type, r.edgeTrip(side, at)))
		}
	}
}

// forward emits what an operator passes on without a function's doing.
func (r *runner) forward(op *Operator) {
	switch name := op.Method(); {
	case name == "fromElements" || name == "fromCollection" || name == "fromData":
		contents := elements(op.Call)
		for i, e := range contents.Entries[:min(len(contents.Entries), maxRecords)] {
			// The elements are serialized on the client, whoever reads them.
			op.outlet().add(op.Call.ArgNode(i), r.carry(e.Value, op.Type, trip{env: op.Env, at: op.At(), runs: types.Yes}))
		}
		if contents.Open {
			r.emit(op, eval.Unknown{}, op.At())
		}
	case op.Kind == Partition || op.Kind == Union || op.Kind == Either:
		for _, in := range op.Inputs {
			op.outlet().records = append(op.outlet().records, r.records(in)...)
		}
	case name == "filter" || name == "assignTimestampsAndWatermarks" || fieldAggregations[name] || name == "reduce" && op.Type == op.Inputs[0].Type:
		for _, rec := range r.records(op.Inputs[0]) {
			op.outlet().records = append(op.outlet().records, record{rec.at, r.carry(rec.value, op.Type, r.edgeTrip(op, op.At()))})
		}
	case op.Kind == Source || op.Kind == Transform && (op.Task == nil || op.Task.Unseen || len(op.Task.instances) == 0):
		if op.output == nil || op.Task.Unseen {
			r.emit(op, eval.Unknown{}, op.At())
		}
	}
	if op.output != nil && len(op.output.records) > maxRecords {
		op.output.records = append(op.output.records[:maxRecords-1], anyRecord...)
	}
}

// edgeTrip describes the way from an operator to those that read it. A record is copied along a chain,
// unless objects are reused, and serialized across a shuffle.
func (r *runner) edgeTrip(op *Operator, at syntax.Node) trip {
	return trip{env: op.Env, at: at, shuffled: serializes(op, types.No) == types.Yes, runs: serializes(op, op.Env.Flag(objectReuse).Not().Or(op.Env.Flag(chaining).Not()))}
}

func serializes(op *Operator, inChain types.Answer) types.Answer {
	runs := types.No
	if op.Escaped {
		runs = types.Unknown
	}
	for _, next := range op.Consumers {
		switch {
		case !next.InGraph && !next.Escaped || next.Kind == SideOutput:
		case next.Kind == Partition && next.Method() != "forward" && next.InGraph, len(next.Inputs) > 1 && next.Kind != Either && next.InGraph, next.Window != nil:
			runs = types.Yes
		case !next.Runs():
			runs = runs.Or(serializes(next, inChain))
		case inChain == types.No && (op.Parallelism.Value != next.Parallelism.Value || op.NonParallel != next.NonParallel):
			runs = runs.Or(types.Unknown) // a change of parallelism ends the chain
		default:
			runs = runs.Or(inChain)
		}
	}
	return runs
}

// stateTrip describes the way into state. The heap keeps the very object until a checkpoint.
func (r *runner) stateTrip(keyed bool, at syntax.Node) trip {
	env := r.current.Operator.Env
	t := trip{env: env, at: at, state: true, runs: types.No}
	if keyed {
		t.runs = env.offHeapState()
	}
	t.checkpointed, _ = env.Checkpointing()
	return t
}

// subclassUse records the serializer that a POJO type needs for a record of a subclass.
func (r *runner) subclassUse(info *typeinfo.Info, t trip) {
	if !slices.ContainsFunc(r.TypeUses, func(u *TypeUse) bool { return u.Info == info && u.At == t.at }) {
		role := StreamType
		if t.state {
			role = StateType
		}
		r.use(role, t.at, info, t.env)
	}
}
