package task

import (
	"slices"

	"flinklint/lint/flink/cep"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/limits"
)

// This file follows the nulls that Flink gives a function for what is not there, and those that it refuses from one.

type lookupSite struct {
	at    syntax.Node
	state *job.State
}

// missedEntry is what arrives, in a field of a record, of the null that a map may give for a key which is not known.
var missedEntry = eval.Null{In: new(eval.Object)}

// empty returns the null of a lookup. It is the same each time, so that a loop over the place settles.
func (r *Runner) empty(c *eval.Call, s *job.State) eval.Null {
	site := lookupSite{c.Node, s}
	if _, known := r.lookups[site]; !known {
		if r.lookups == nil {
			r.lookups = map[lookupSite]eval.Null{}
		}
		r.lookups[site] = eval.Null{In: &eval.Object{Data: &job.Lookup{Call: c, State: s}}}
	}
	return r.lookups[site]
}

// orEmpty returns what a state holds, with the null of the lookup where that is nothing.
func (r *Runner) orEmpty(held eval.Value, c *eval.Call, s *job.State) eval.Value {
	return eval.Replace(held, func(v eval.Value) eval.Value {
		if v == (eval.Null{}) {
			return r.empty(c, s)
		}
		return v
	})
}

// newKey returns the paths on which all keyed state is empty. again reports that the key has just been changed.
func (r *Runner) newKey(again bool) paths.Path {
	if !slices.ContainsFunc(r.now.Task.States, func(s *job.State) bool { return s.Keyed && r.now.stored[s].Value() != (eval.Null{}) }) {
		return paths.Always
	}
	return r.now.freshKey.And(paths.If(again))
}

func (r *Runner) beforeBroadcast() paths.Path {
	if r.now.unbroadcast == nil {
		r.now.unbroadcast = new(r.m.ConditionOf(paths.Input, "", syntax.Node{}))
	}
	return *r.now.unbroadcast
}

func (r *Runner) emptyUsed(at syntax.Node, null eval.Null, when paths.Path) {
	lookup, ok := null.In.Data.(*job.Lookup)
	if !ok || r.now.Task == nil {
		return
	}
	run, s := r.current, lookup.State
	if s == nil || run.TakesInput() && (s.Keyed && run.NewKey.Meets(r.m.Path().And(when)) || s.Broadcast && !run.Again) {
		r.now.Task.EmptyUses = append(r.now.Task.EmptyUses, job.EmptyUse{Lookup: lookup, At: at, Run: run, Where: r.m.Here(), When: when})
	}
}

// matchCall models a lookup in a CEP match, by a name that no step of the pattern can fill. It returns nil for any other call.
func (r *Runner) matchCall(c *eval.Call) eval.Value {
	if c.Name != "get" && c.Name != "containsKey" || !r.now.IsPattern() || len(r.current.Args) == 0 || c.Recv != r.current.Args[0] ||
		r.current.Function.Call != r.now.Call || !c.On("java.util.Map") || eval.AsObject(c.Recv) == nil || eval.AsObject(c.Recv).HasContents() {
		return nil
	}
	name, known := eval.As[string](c.Arg(0))
	switch {
	case !known || cep.MayMatch(r.Job, r.now.Operator, name):
		return nil
	case c.Name == "containsKey":
		return eval.False
	}
	return r.empty(c, nil)
}

// refuseNull records each null that a value may be, on the paths of the output's When.
func (r *Runner) refuseNull(v eval.Value, output job.NullOutput) {
	if r.now.Task == nil || r.current.Again {
		return
	}
	for alternative, when := range eval.Cases(r.m.Now(v)) {
		if null, ok := alternative.(eval.Null); ok {
			one := output
			one.Null, one.Run, one.Where, one.When = null, r.current, r.m.Here(), output.When.And(when)
			r.now.Task.NullOutputs = append(r.now.Task.NullOutputs, one)
		}
	}
}

// writeNulls models what a serializer does with the nulls in a record. With flagged, the one around it writes them itself, as a POJO's does.
func (r *Runner) writeNulls(v eval.Value, output job.NullOutput, flagged bool, depth int) {
	info := output.Type
	if !flagged && refusesNull(info) {
		r.refuseNull(v, output)
	}
	if !info.Is(typeinfo.Tuple, typeinfo.Pojo) || depth == limits.Max.RecordDepth {
		return
	}
	for alternative, when := range eval.Cases(r.m.Now(v)) {
		o := eval.AsObject(alternative)
		if o == nil {
			continue
		}
		for _, part := range info.Parts {
			if held := o.Named(part.Name); held != nil {
				inner := output
				inner.Type, inner.Field, inner.When = part.Info, part.Name, output.When.And(when)
				r.writeNulls(held, inner, info.Is(typeinfo.Pojo), depth+1)
			}
		}
	}
}

// refusesNull reports whether the serializer of a type has no way to write a null.
func refusesNull(info *typeinfo.Info) bool {
	return info.Is(typeinfo.Tuple, typeinfo.Enum, typeinfo.Array) || info.Is(typeinfo.Basic) && info.Type.Unboxed().Is(types.Primitive) && info.Type.Unboxed() != types.Void
}
