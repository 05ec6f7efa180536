package job

import (
	"slices"
	"strings"

	"flinklint/lint/java/eval"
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

// KeyValues returns the constants that the selector of a keyBy is seen to return, and whether it returns anything else.
// A default that it hands to a method such as orElse is among them.
func (op *Operator) KeyValues() (constants []eval.Const, others bool) {
	if op.Task == nil || op.Task.Unseen || len(op.Task.Runs) == 0 {
		return nil, true
	}
	add := func(v eval.Value) {
		if c, ok := v.(eval.Const); ok && !slices.Contains(constants, c) {
			constants = append(constants, c)
		}
	}
	for _, run := range op.Task.Runs {
		if run.Name != "getKey" || run.Result == nil {
			continue
		}
		for _, v := range eval.Alternatives(run.Result) {
			_, constant := v.(eval.Const)
			add(v)
			others = others || !constant
		}
	}
	for _, c := range op.Task.Calls {
		if takesDefault(c.Call) && c.isResult() {
			add(c.Arg(len(c.Args) - 1))
		}
	}
	return constants, others || len(constants) == 0
}

var defaulters = words("orElse getOrDefault requireNonNullElse firstNonNull defaultIfNull defaultIfBlank defaultIfEmpty defaultString asText")

func takesDefault(c *eval.Call) bool {
	return defaulters[c.Name] && (c.Recv != nil || len(c.Args) == 2) || c.Name == "toString" && c.Owner() == "java.util.Objects" && len(c.Args) == 2
}

// Folded reports whether the records that reach op have been through a window or an aggregation, which leaves few of them.
func (op *Operator) Folded() bool {
	return slices.ContainsFunc(op.Upstream()[1:], func(up *Operator) bool {
		return up.Window != nil && up.Joined == nil || up.Task != nil && len(up.Task.Timers) > 0
	})
}

// Listed reports whether all the records that reach op come from elements that the code writes out.
func (op *Operator) Listed() bool {
	return !slices.ContainsFunc(op.Upstream(), func(up *Operator) bool {
		name := up.Method()
		return len(up.Inputs) == 0 && (name != "fromElements" && name != "fromData" && name != "fromCollection" ||
			!up.Call.Spread && elements(up.Call).Open)
	})
}
