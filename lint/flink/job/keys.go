package job

import (
	"slices"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file says what a key selector returns.

// Varies names what makes a library call give another result each time: "a random value", "the clock" or "a counter".
// It is empty for any other call.
func Varies(c *eval.Call) string {
	switch name, owner := c.Name, c.Owner(); {
	case c.On("java.util.Random", "java.util.SplittableRandom", "java.util.random.RandomGenerator") && strings.HasPrefix(name, "next"):
		if o := eval.AsObject(c.Recv); o != nil && o.MadeBy != nil && o.MadeBy.Name == types.Constructor && len(o.MadeBy.Args) > 0 &&
			enclosingCode(o.Site) == enclosingCode(c.Node) {
			return "" // seeded afresh each time
		}
		return "a random value"
	case name == "random" && c.In("java.lang."), name == "randomUUID",
		(strings.HasSuffix(owner, ".RandomUtils") || strings.HasSuffix(owner, ".RandomStringUtils") || strings.HasSuffix(owner, ".RandomUtil")) &&
			(strings.HasPrefix(name, "next") || strings.HasPrefix(name, "random")):
		return "a random value"
	case owner == "java.lang.System" && (name == "currentTimeMillis" || name == "nanoTime"),
		name == "now" && c.In("java.time.", "org.joda.time."),
		owner == "java.time.Clock" && (name == "millis" || name == "instant"),
		name == types.Constructor && len(c.Args) == 0 && (owner == "java.util.Date" || owner == "org.joda.time.DateTime"):
		return "the clock"
	case c.In("java.util.concurrent.atomic.Atomic") && (strings.Contains(name, "ncrement") || strings.Contains(name, "ecrement")):
		return "a counter"
	}
	return ""
}

// keyRuns returns the selector's runs for the first record and for any later one, or nils unless there is one selector in sight.
func (op *Operator) keyRuns() (first, later *Run) {
	if op.Task == nil || op.Task.Unseen || len(op.Task.instances) != 1 {
		return nil, nil
	}
	runs := slices.DeleteFunc(slices.Clone(op.Task.Runs), func(r *Run) bool { return r.Name != "getKey" || r.Result == nil })
	if len(runs) == 0 {
		return nil, nil
	}
	return runs[0], runs[len(runs)-1]
}

// KeyCounts reports whether the selector of a keyBy counts its calls: its first key is one number whatever the record, and later ones are not.
func (op *Operator) KeyCounts() bool {
	first, later := op.keyRuns()
	if first == nil {
		return false
	}
	_, number := eval.As[int64](first.Result)
	return number && later.Result != first.Result
}

// KeyValues returns the constants that the selector of a keyBy is seen to return, and whether it returns anything else.
// A default that it hands to a method such as orElse is among them.
func (op *Operator) KeyValues() (constants []eval.Const, others bool) {
	_, run := op.keyRuns()
	if run == nil {
		return nil, true
	}
	for _, v := range eval.Alternatives(run.Result) {
		if c, ok := v.(eval.Const); ok && (c.V != "" || run.choosesEmpty()) {
			constants = append(constants, c)
		} else {
			others = true
		}
	}
	for _, c := range op.Task.Calls {
		if v, ok := c.Arg(len(c.Args) - 1).(eval.Const); ok && takesDefault(c.Call) && c.isResult() && !slices.Contains(constants, v) {
			constants = append(constants, v)
		}
	}
	return constants, others
}

// choosesEmpty tells a selector that returns "" by choice from one that starts with it and appends in a loop.
func (r *Run) choosesEmpty() bool {
	code := r.Object.Site
	if r.Method != nil {
		code = r.Method.Decl
	}
	empty, loops := false, false
	code.Walk(func(n syntax.Node) bool {
		k := n.Kind()
		empty = empty || n.Text() == `""`
		loops = loops || k == syntax.ForStatement || k == syntax.EnhancedForStatement || k == syntax.WhileStatement
		return true
	})
	return empty && !loops
}

var defaulters = words.Set("orElse getOrDefault requireNonNullElse firstNonNull defaultIfNull defaultIfBlank defaultIfEmpty defaultString asText")

func takesDefault(c *eval.Call) bool {
	return defaulters[c.Name] && (c.Recv != nil || len(c.Args) == 2) || c.Name == "toString" && c.Owner() == "java.util.Objects" && len(c.Args) == 2
}

// Folded reports whether the records that reach op have been through a window or an aggregation, which leaves few of them.
func (op *Operator) Folded() bool { return op.FedBy(folds) }

var folds = &Trait{func(op *Operator) bool {
	return op.Window != nil && op.Joined == nil || op.Task != nil && len(op.Task.Timers) > 0
}}
