package job

import (
	"cmp"
	"slices"

	"flinklint/lint/flink/settings"
	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
)

// This file says how wide an operator runs, and how many slots a job needs.

// EffectiveParallelism returns the parallelism that op is sure to run with.
func (op *Operator) EffectiveParallelism() (int64, bool) {
	return eval.As[int64](op.Width(op.Env.Settings))
}

// Width returns the parallelism that op runs with under some settings: a number, a choice with numbers, or unknown.
func (op *Operator) Width(s *settings.Set) eval.Value {
	switch {
	case op.NonParallel:
		return eval.Int(1)
	case op.Escaped || !op.Runs():
		return eval.Unknown{}
	}
	own := cmp.Or[eval.Value](op.Parallelism.Value, eval.Null{})
	return eval.Replace(eval.Replace(own, func(v eval.Value) eval.Value {
		if eval.IsNull(v) == types.Yes {
			return op.defaultWidth(s)
		}
		return v
	}), func(v eval.Value) eval.Value {
		if n, _ := eval.As[int64](v); n < 1 {
			return eval.Unknown{}
		}
		return v
	})
}

func (op *Operator) defaultWidth(s *settings.Set) eval.Value {
	switch {
	case op.Method() == "fromData":
		return eval.Int(1)
	case op.Kind == Source && op.Method() != "fromSource" && op.Method() != "fromSequence", op.Method() == "assignTimestampsAndWatermarks":
		return eval.Unknown{}
	case eval.IsNull(op.Inherited) != types.Yes && op.Env.Whole():
		return op.Inherited
	}
	n, known := defaultParallelism(s)
	if last, _ := s.Get(DefaultParallelism); !known || last.Origin == settings.Setter { // it comes too late
		return eval.Unknown{}
	}
	return eval.Int(n)
}

// Demand is a number of slots that a job surely needs.
type Demand struct {
	Slots int64
	// Widest holds, for each slot sharing group, the operator with the highest parallelism.
	Widest []*Operator
	// AtOnce reports that its tasks surely cannot take turns: it never ends, or a shuffle ties them together.
	AtOnce bool
}

var shuffles = words.Set("keyBy rebalance shuffle broadcast partitionCustom")

// Demand returns what the most demanding submission of an environment needs in streaming mode: the highest
// parallelism in each slot sharing group. The local stand-in for an environment runs that one's graph.
func (j *Job) Demand(env *Env, s *settings.Set) (most Demand) {
	owner := env
	if i := slices.IndexFunc(j.Envs, func(e *Env) bool { return slices.Contains(e.Instead, env) }); i >= 0 {
		owner = j.Envs[i]
	}
	groups := j.sharingGroups(owner)
	for _, submission := range owner.Submissions {
		var d Demand
		var names []string
		var widths []int64
		for _, op := range j.Graph(owner) {
			if op.Submission == submission && !op.Maybe {
				d.AtOnce = d.AtOnce || op.Kind == Partition && shuffles[op.Method()] || op.Kind == Source && op.Time.Bounded == types.No
			}
			n, known := eval.As[int64](op.Width(s))
			if !known || !op.Runs() || op.Maybe || op.Submission != submission {
				continue
			}
			i := slices.Index(names, groups[op])
			if i < 0 {
				i, names, widths, d.Widest = len(names), append(names, groups[op]), append(widths, 0), append(d.Widest, op)
			}
			if n > widths[i] {
				d.Slots, widths[i], d.Widest[i] = d.Slots+n-widths[i], n, op
			}
		}
		if d.Slots > most.Slots {
			most = d
		}
	}
	return most
}

// sharingGroups returns the slot sharing group of each operator that is not in the default one. Where any is in
// doubt it returns none, which needs the fewest slots.
func (j *Job) sharingGroups(env *Env) map[*Operator]string {
	groups := map[*Operator]string{}
	for _, c := range j.Calls {
		if c.Name != "slotSharingGroup" {
			continue
		}
		op, isOperator := eval.DataOf[*Operator](c.Recv)
		name, known := eval.As[string](c.Arg(0))
		if !isOperator || !known || !j.Always(c.Where.Path) {
			return nil
		}
		groups[op] = name
		if name == "default" {
			groups[op] = ""
		}
	}
	for _, op := range j.Graph(env) {
		if op.Escaped || op.Kind == Either {
			return nil
		}
		// An operator stays in the group of its inputs, if they have the same one.
		differs := func(in *Operator) bool { return groups[in] != groups[op.Inputs[0]] }
		if _, set := groups[op]; !set && len(op.Inputs) > 0 && !slices.ContainsFunc(op.Inputs, differs) {
			groups[op] = groups[op.Inputs[0]]
		}
	}
	return groups
}
