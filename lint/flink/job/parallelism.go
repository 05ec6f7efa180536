package job

import (
	"cmp"
	"slices"

	"flinklint/lint/flink/settings"
	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
	"flinklint/lint/source"
)

// This file says how wide an operator runs, and how many slots a job needs.

// Sizing says where Flink takes the parallelism of an operator from. A call of setParallelism overrides all but Serial.
type Sizing uint8

// The sizings.
const (
	// Serial is one task, and Flink refuses any other number.
	Serial Sizing = iota + 1
	// OneByDefault is one task.
	OneByDefault
	// LikeInput is what its first input has when the operator is made.
	LikeInput
	// LikeEnv is the default of its environment when the operator is made.
	LikeEnv
	// SerialOrLikeEnv is that of a SourceFunction which is not known to be parallel, nor not to be.
	SerialOrLikeEnv
)

// singleSources have one task, even where an edit of the graph has left it open whether they may have more.
var singleSources = words.Set("fromData fromElements fromCollection socketTextStream")

// Sizing returns Flink's rule for an operator that runs.
func (op *Operator) Sizing() Sizing {
	switch method := op.Method(); {
	case op.NonParallel || op.EndsUnderOneKey():
		return Serial
	case singleSources[method]:
		return OneByDefault
	case method == "assignTimestampsAndWatermarks":
		return LikeInput
	case method == "addSource" && slices.ContainsFunc(eval.Alternatives(op.Call.Arg(0)), mayBeSerialSource):
		return SerialOrLikeEnv
	}
	return LikeEnv
}

func mayBeSerialSource(v eval.Value) bool {
	o := eval.AsObject(v)
	return o == nil || !IsParallelSource(o.Class)
}

// EffectiveParallelism returns the parallelism that op is sure to run with.
func (op *Operator) EffectiveParallelism() (int64, bool) {
	return eval.As[int64](op.Width(op.Env.Settings))
}

// Width returns the parallelism that op runs with under some settings: a number, a choice with numbers, or unknown.
func (op *Operator) Width(s *settings.Set) eval.Value {
	switch {
	case op.Sizing() != Serial && (op.Escaped || !op.Runs()):
		return eval.Unknown{}
	case !op.Env.Whole(): // unseen code may have replaced what the job's own has set
		return op.width(s, eval.Null{})
	}
	return op.width(s, op.Inherited)
}

// WidthInSight is Width for an operator that runs, if unseen code leaves it and its environment as they are.
func (op *Operator) WidthInSight() eval.Value { return op.width(op.Env.Settings, op.Inherited) }

// SeemsSerial reports whether the code in sight runs op in one task. That can spare a finding, but proves none.
func (op *Operator) SeemsSerial() bool {
	n, known := eval.As[int64](op.WidthInSight())
	switch {
	case known || op.Parallelism.Value != nil:
	case op.Sizing() == LikeInput:
		return op.Inputs[0].SeemsSerial()
	default:
		n, _ = op.Env.Parallelism()
	}
	return n == 1
}

// MayDifferInWidth reports whether the code gives two operators their parallelism in different ways, which may end their chain.
func (op *Operator) MayDifferInWidth(other *Operator) bool {
	return op.Parallelism.Value != other.Parallelism.Value || (op.Sizing() == Serial) != (other.Sizing() == Serial)
}

// SetToOtherWidth reports whether setParallelism gives one of two operators a known number, and not the other the same.
func (op *Operator) SetToOtherWidth(other *Operator) bool {
	own, _ := op.Parallelism.Int()
	theirs, _ := other.Parallelism.Int()
	return own != theirs
}

func (op *Operator) width(s *settings.Set, inherited eval.Value) eval.Value {
	if op.Sizing() == Serial {
		return eval.Int(1)
	}
	own := cmp.Or[eval.Value](op.Parallelism.Value, eval.Null{})
	return eval.Replace(eval.Replace(own, func(v eval.Value) eval.Value {
		if eval.IsNull(v) == types.Yes {
			return op.defaultWidth(s, inherited)
		}
		return v
	}), func(v eval.Value) eval.Value {
		if n, _ := eval.As[int64](v); n < 1 {
			return eval.Unknown{}
		}
		return v
	})
}

func (op *Operator) defaultWidth(s *settings.Set, inherited eval.Value) eval.Value {
	switch sizing := op.Sizing(); {
	case sizing == OneByDefault:
		return eval.Int(1)
	case sizing != LikeEnv: // an input may get another parallelism afterwards
		return eval.Unknown{}
	case eval.IsNull(inherited) != types.Yes:
		return inherited
	}
	n, known := defaultParallelism(s)
	if last, _ := s.Get(DefaultParallelism); !known || last.Origin == settings.Setter { // it comes too late
		return eval.Unknown{}
	}
	return eval.Int(n)
}

// WidthAt returns the place that gives op its parallelism, if one is in sight.
func (op *Operator) WidthAt() source.Span {
	if op.Parallelism.Call != nil {
		return op.Parallelism.Call.NameNode().Span()
	}
	setting, _ := op.Env.Settings.Get(DefaultParallelism)
	return setting.At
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
	for _, op := range j.Graph(env) {
		name, known := eval.As[string](op.SlotGroup.Value)
		differs := func(in *Operator) bool { return groups[in] != groups[op.Inputs[0]] }
		switch {
		case op.Escaped || op.Kind == Either || op.SlotGroup.Call != nil && !known:
			return nil
		case known && name != "default":
			groups[op] = name
		case !known && len(op.Inputs) > 0 && !slices.ContainsFunc(op.Inputs, differs): // it stays in the group of its inputs
			groups[op] = groups[op.Inputs[0]]
		}
	}
	return groups
}
