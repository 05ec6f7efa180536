package job

import (
	"slices"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
)

// This file says what is known of a stream's timestamps, watermarks and end.

// Time describes a stream.
type Time struct {
	// Stamped says whether its records have timestamps. No means that those of some input have none.
	Stamped types.Answer
	// Advances says whether its watermark moves before the end of the input.
	Advances types.Answer
	// Bounded says whether it ends.
	Bounded types.Answer
	// Unstamped and Stalled are the source or the assigner that is to blame for a No.
	Unstamped, Stalled *Operator
}

// Time returns what is known of the stream that op stands for.
func (j *Job) Time(op *Operator) Time {
	t, known := j.times[op]
	if !known {
		if t = j.timeOf(op); op.Env.legacyTime {
			t = Time{Bounded: t.Bounded}
		}
		if j.times == nil {
			j.times = map[*Operator]Time{}
		}
		j.times[op] = t
	}
	return t
}

// InputTime describes all that op reads.
func (j *Job) InputTime(op *Operator) Time {
	t := Time{Stamped: types.Yes, Advances: types.Yes, Bounded: types.Yes}
	for i, in := range op.Inputs {
		one := j.Time(in)
		if op.Kind == Either && i > 0 {
			t.Stamped, t.Advances, t.Bounded = t.Stamped.Either(one.Stamped), t.Advances.Either(one.Advances), t.Bounded.Either(one.Bounded)
			continue
		}
		// An input that ends sends a last watermark, after which it holds nothing back.
		if one.Bounded != types.No && len(op.Inputs) > 1 && op.Kind != Either {
			one.Advances = one.Advances.Or(one.Bounded)
		}
		if one.Stamped == types.No && t.Unstamped == nil {
			t.Unstamped = one.Unstamped
		}
		if one.Advances == types.No && t.Stalled == nil {
			t.Stalled = one.Stalled
		}
		t.Stamped, t.Advances, t.Bounded = t.Stamped.And(one.Stamped), t.Advances.And(one.Advances), t.Bounded.And(one.Bounded)
	}
	return t
}

func (j *Job) timeOf(op *Operator) Time {
	switch op.Kind {
	case Unseen:
		return Time{}
	case Source:
		t := j.sourceTime(op)
		if j.endless(op) {
			t.Bounded = types.No
		}
		return t
	default:
	}
	t := j.InputTime(op)
	switch {
	case op.Method() == "assignTimestampsAndWatermarks":
		stamps, generates := j.strategy(op.Call.Arg(0))
		return Time{Stamped: stamps.Or(t.Stamped), Advances: generates.And(stamps.Or(t.Stamped)), Bounded: t.Bounded, Unstamped: t.Unstamped, Stalled: op}
	case op.Window != nil: // a window's result has the window's end
		t.Stamped = types.Yes
	case op.Method() == "transform":
		return Time{Bounded: t.Bounded}
	case op.Kind != Transform:
	case (op.Method() == "reduce" || op.AggregatesField()) && op.Env.Batch() != types.No: // in a batch it emits from a timer
		t.Stamped = t.Stamped.Or(types.Unknown)
	case op.IsPattern() || op.Task != nil && (len(op.Task.Timers) > 0 || op.Task.Unseen && op.Method() == "process"):
		t.Stamped = types.Unknown
	case len(op.Inputs) > 1: // what it emits may come from one input alone
		t.Stamped = op.eitherInput(func(in *Operator) types.Answer { return j.Time(in).Stamped })
	}
	return t
}

// strategy says whether a watermark strategy assigns timestamps, and whether it generates watermarks.
func (j *Job) strategy(v eval.Value) (stamps, generates types.Answer) {
	o := eval.AsObject(v)
	if o == nil || o.Class != nil && !o.Is(strategyName) {
		return types.Unknown, types.Unknown
	}
	stamps = types.No
	for ; o != nil && o.MadeBy != nil && o.MadeBy.In(strategyName); o = eval.AsObject(o.MadeBy.Recv) {
		switch name := o.MadeBy.Name; {
		case name == "withTimestampAssigner":
			stamps = types.Yes
		case name == "noWatermarks":
			return stamps, types.No
		case name == "forGenerator":
			return stamps, types.Unknown
		case strings.HasPrefix(name, "for"):
			return stamps, types.Yes
		}
	}
	return stamps.Or(types.Unknown), types.Unknown
}

var (
	boundedSources = words.Set("fromElements fromCollection fromData fromSequence generateSequence readTextFile fromParallelCollection")
	// plainSources emit records without timestamps.
	plainSources = words.Set("NumberSequenceSource DataGeneratorSource FileSource")
	// endlessSources read a log or a queue, whose records have timestamps.
	endlessSources = words.Set("KafkaSource FlinkKafkaConsumer PulsarSource FlinkKinesisConsumer KinesisStreamsSource")
)

func (j *Job) sourceTime(op *Operator) Time {
	t := Time{Unstamped: op, Stalled: op}
	name, source := op.Method(), eval.AsObject(op.Call.Arg(0))
	switch {
	case boundedSources[name] || name == "socketTextStream":
		t.Stamped, t.Advances, t.Bounded = types.No, types.No, types.Known(boundedSources[name])
		return t
	case source == nil || source.Class == nil || name != "fromSource" && name != "addSource":
		return t
	}
	history := j.History(source)
	called := func(names ...string) bool {
		return slices.ContainsFunc(history, func(c *eval.Call) bool { return slices.Contains(names, c.Name) })
	}
	seen := len(history) > 0 && history[0].Method != nil && (history[0].Recv == nil || history[0].Name == types.Constructor) && !source.Escaped
	switch class := source.Class; {
	case class.InSource() && name == "addSource" && op.Task != nil && !op.Task.Unseen && op.output != nil && !slices.ContainsFunc(class.Lineage(), isConnector):
		t.Stamped, t.Advances = types.Known(op.Task.Stamps).And(types.Unknown), types.Known(op.Task.Watermarks)
	case class.InSource():
	case plainSources[class.Simple]:
		t.Stamped, t.Advances = types.No, types.No
		if class.Simple == "NumberSequenceSource" || class.Simple == "FileSource" && seen {
			t.Bounded = types.Known(!called("monitorContinuously"))
		}
	case endlessSources[class.Simple] && seen:
		t.Stamped, t.Bounded = types.Yes, types.Known(called("setBounded", "setUnbounded", "setBoundedStopCursor", "setUnboundedStopCursor"))
		t.Advances = types.Known(called("assignTimestampsAndWatermarks", "setPeriodicWatermarkAssigner"))
	}
	if name == "fromSource" {
		stamps, generates := j.strategy(op.Call.Arg(1))
		t.Stamped = stamps.Or(t.Stamped)
		if t.Advances = generates.And(t.Stamped); generates == types.No && !plainSources[source.Class.Simple] && !endlessSources[source.Class.Simple] {
			t.Advances = types.Unknown // a reader can emit watermarks itself
		}
	}
	return t
}

// isConnector reports whether a superclass is a library's source with behaviour of its own.
func isConnector(c *types.Class) bool {
	return !c.InSource() && c.Name != types.ObjectName && !strings.HasPrefix(c.Simple, "Rich") && c.Simple != "AbstractRichFunction"
}

// lacksTimestamp reports whether no record that reaches op has even a placeholder for a timestamp.
// The records of the newer sources have Long.MIN_VALUE.
func (j *Job) lacksTimestamp(op *Operator) bool {
	return j.InputTime(op).Stamped == types.No && len(op.Inputs) == 1 && !op.FedBy(mayPlaceTimestamp)
}

var mayPlaceTimestamp = &Trait{func(op *Operator) bool {
	return len(op.Inputs) > 1 || op.Method() == "assignTimestampsAndWatermarks" || op.Kind == Source && !op.NonParallel
}}
