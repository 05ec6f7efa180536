package pressure

import (
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/types"
)

// This file says how much an argument in a task varies from record to record.

// argument returns what a call is given for a record of which nothing is known, or nil if only a known record leads to it.
func argument(c *job.Call, i int) eval.Value {
	path := c.Where.Path.And(c.Run.AnyRecord)
	if !path.Possible() {
		return nil
	}
	return eval.On(path, c.Arg(i))
}

// isFixed reports whether an argument is the same for every record: a constant, a setting, or what the first record had too.
func isFixed(c *job.Call, i int) bool {
	v := argument(c, i)
	return v != nil && !slices.ContainsFunc(eval.Alternatives(v), func(v eval.Value) bool {
		if s := eval.SymbolOf(v); s == nil && !eval.IsUnknown(v) && eval.AsObject(v) == nil || s != nil && s.Cause == paths.SettingValue {
			return false
		}
		return !slices.ContainsFunc(c.Run.Operator.Task.Calls, func(first *job.Call) bool {
			return !first.Run.Again && first.Node == c.Node && eval.WhenIs(first.Arg(i), v).Possible()
		})
	}) && eval.TraceOf(v).Marks&^eval.Screened == 0
}

// hasFewValues reports whether an argument has only a handful of values, however many records there are.
func hasFewValues(c *job.Call, i int) bool {
	t := c.Unit.TypeOf(c.ArgNode(i))
	few := func(v eval.Value) bool {
		s := eval.SymbolOf(v)
		return s != nil && s.Few || s == nil && !eval.IsUnknown(v) && eval.AsObject(v) == nil
	}
	if t.Unboxed() == types.Boolean || t.Decl().IsEnum() || t.Decl().Has("java.lang.Class") || argument(c, i) == nil || isFixed(c, i) {
		return true
	}
	// The records that were seen show best what a field of theirs holds, unless they are written out in the job.
	if seen := eval.Alternatives(eval.On(c.Where.Path.Minus(c.Run.AnyRecord), c.Arg(i))); c.Where.Path.Meets(c.Run.AnyRecord.Not()) &&
		!slices.ContainsFunc(seen, func(v eval.Value) bool { return eval.SymbolOf(v) == nil || !few(v) }) {
		return true
	}
	return !slices.ContainsFunc(eval.Alternatives(argument(c, i)), func(v eval.Value) bool { return !few(v) })
}

// hasManyKeys reports whether the code shows that a map's keys have no end: they are ids or times by their class, or the
// map holds the records themselves. Most other maps are by a topic, a table or a category, which the source does not show.
func hasManyKeys(put *job.Call, key *types.Class) bool {
	isRecord := func(arg eval.Value) bool {
		return len(put.Run.Args) > 0 && takesRecord(put.Run) && slices.ContainsFunc(eval.Alternatives(arg), func(v eval.Value) bool {
			return eval.SymbolOf(v) != nil && slices.Contains(eval.Alternatives(put.Run.Args[0]), v)
		})
	}
	return key.Has("java.lang.Long", "java.util.UUID", "java.time.Instant", "java.time.LocalDateTime", "java.util.Date") ||
		slices.ContainsFunc(put.Args, isRecord) || eval.TraceOf(put.Arg(0)).Marks&eval.Clock != 0
}
