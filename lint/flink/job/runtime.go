package job

import (
	"strings"

	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
)

// This file models what Flink hands to a function in a task: collectors, contexts, futures and state.

// handle marks a collector or a context, so that the task knows when unseen code gets one.
type handle struct{ op *Operator }

var (
	stateOpeners  = words.Set("getState getListState getMapState getReducingState getAggregatingState getUnionListState getBroadcastState getPartitionedState")
	stateWriters  = words.Set("update add addAll put putAll")
	stateClearers = words.Set("clear remove")
)

func (r *runner) call(c *eval.Call) eval.Value {
	if c.Method == nil || !c.In("org.apache.flink.") {
		return nil
	}
	if v := r.valueCall(r.m, c); v != nil || r.current.Operator.Task == nil {
		return v
	}
	op := r.current.Operator
	if s, ok := dataOf[*State](c.Recv); ok {
		return r.stateCall(c, s)
	}
	switch name := c.Name; {
	case stateOpeners[name] && len(c.Args) == 1:
		return tagged(c, r.openState(c))
	case name == "open" && c.Param(0).Named(openContext):
		r.superOpen(c)
		return eval.Unknown{}
	case name == "getKeyedStateStore" && op.HasKey() == types.No:
		return eval.Null{}
	case name == "getRuntimeContext" || name == "timerService" || name == "getKeyedStateStore" || name == "getOperatorStateStore":
		return tagged(c, handle{op})
	case name == "timestamp" && c.Type.Named("java.lang.Long") && r.current.Name == "processElement" && r.lacksTimestamp(op):
		return eval.Null{In: &eval.Object{Data: noTimestamp{}}}
	case name == "output" && c.Param(0).Named(tagName):
		tag, _ := dataOf[*Tag](c.Arg(0))
		r.emitTo(op, tag, c.Arg(1), c.Node)
		return eval.Unknown{}
	}
	if f, ok := dataOf[*future](c.Recv); ok && strings.HasPrefix(c.Name, "complete") {
		r.m.Set(f.done, eval.True, c.Node)
		for _, e := range eval.AsObject(c.Arg(0)).Contents().Entries {
			r.emit(op, e.Value, c.Node)
		}
		if c.Name == "complete" && eval.AsObject(c.Arg(0)).Contents().Open {
			r.emit(op, eval.Unknown{}, c.Node)
		}
		return eval.Unknown{}
	}
	if _, ok := dataOf[handle](c.Recv); ok && strings.HasPrefix(c.Name, "collect") && len(c.Args) > 0 {
		op.Task.Stamps = op.Task.Stamps || len(c.Args) > 1
		r.emit(op, c.Arg(0), c.Node)
		return eval.Unknown{}
	}
	return nil
}

func (r *runner) called(c *eval.Call) {
	task := r.current.Operator.Task
	if task == nil {
		return
	}
	call := &Call{Call: c, Run: r.current, Stack: r.m.Stack()}
	task.Calls = append(task.Calls, call)
	if s, ok := dataOf[*State](c.Result); ok && s.Opened == nil {
		s.Opened = call
	}
	switch s, onState := dataOf[*State](c.Recv); {
	case onState && stateWriters[syncName(c.Name)] && eval.IsNull(c.Arg(0)) != types.Yes:
		s.Writes = append(s.Writes, call)
	case onState && (stateClearers[syncName(c.Name)] || stateWriters[syncName(c.Name)]):
		s.Clears = append(s.Clears, call)
	case onState:
		s.Reads = append(s.Reads, call)
	case c.On("org.apache.flink.streaming.api.TimerService") && strings.HasSuffix(c.Name, "Timer"):
		task.Timers = append(task.Timers, call)
	case c.In("java.util.") && isHollow(c.Recv):
		r.usedHollow(c)
	case c.Name == "emitWatermark":
		task.Watermarks = true
	}
	if r.current.Name == "asyncInvoke" || r.current.Name == "timeout" { // a library that gets the future, or a callback that holds it, takes it over
		for _, arg := range c.Args {
			for _, f := range futuresIn(arg) {
				r.m.Set(f.done, eval.True, c.Node)
			}
		}
	}
}

func (r *runner) escaped(o *eval.Object) {
	switch data := o.Data.(type) {
	case *State:
		data.Escaped = true
	case *Descriptor:
		data.TTL = data.TTL.Or(types.Unknown)
	case *future:
		r.m.Set(data.done, eval.True, o.Site)
		data.op.Task.Unseen = true
	case handle:
		data.op.Task.Unseen = true
	default:
		if task := r.current.Operator.Task; task != nil && o == r.current.Object && o.Is(RichName) {
			task.Unseen = true
		}
	}
}

func (r *runner) openState(c *eval.Call) *State {
	op := r.current.Operator
	d, _ := dataOf[*Descriptor](c.Arg(0))
	for _, s := range op.Task.States {
		if s.Descriptor == d && d != nil || s.Opened != nil && s.Opened.Node == c.Node && s.Descriptor == d {
			return s
		}
		if d != nil && s.Descriptor != nil && s.Descriptor.Name == d.Name && d.Name != (eval.Unknown{}) {
			return s
		}
	}
	broadcast := c.Name == "getBroadcastState"
	s := &State{Descriptor: d, Broadcast: broadcast, Keyed: !broadcast && !c.On(state+"OperatorStateStore"), stored: eval.NewCell(eval.Null{})}
	if op.Task.States = append(op.Task.States, s); d != nil {
		d.opened(op.Env)
	}
	return s
}

// stateCall keeps what is written to state, so that a later read finds it. Another key's state may still be empty.
func (r *runner) stateCall(c *eval.Call, s *State) eval.Value {
	var info *typeinfo.Info
	if d := s.Descriptor; d != nil && len(d.Types) > 0 {
		info = d.Types[len(d.Types)-1]
	}
	keyedValue := c.On(state+"ValueState") || c.On(state+"MapState", state+"ReadOnlyBroadcastState")
	switch {
	case stateWriters[c.Name] && len(c.Args) > 0:
		values := []eval.Value{c.Args[len(c.Args)-1]}
		if c.Name == "addAll" || c.Name == "putAll" || c.Name == "update" && !keyedValue { // the collection itself is not kept
			contents := eval.AsObject(values[0]).Contents()
			if values = nil; contents.Open {
				values = append(values, eval.Unknown{})
			}
			for _, e := range contents.Entries {
				values = append(values, e.Value)
			}
		}
		for _, v := range values {
			if c.On(state + "AggregatingState") {
				break
			}
			kept := r.carry(v, info, r.stateTrip(s.Keyed, c.Node))
			r.m.Set(s.stored, r.m.Join(s.stored.Value(), kept), c.Node)
		}
		return eval.Unknown{}
	case keyedValue && (c.Name == "value" || c.Name == "get"):
		if s.Escaped || s.Descriptor == nil || s.Descriptor.defaulted || s.Broadcast {
			return r.m.Join(s.stored.Value(), eval.Any(c.Type, c.Node))
		}
		return s.stored.Value()
	}
	return c.Returned()
}
