package job

import (
	"slices"
	"strings"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
)

// This file says which streams carry so few records that the cost of one does not matter.

// leastPause is the shortest sleep, in milliseconds, that makes a generator slow: ten records a second.
const leastPause = 100

// Trickles reports whether all records of op come from generators that pause after each, or from windows over the
// whole stream that give one result each.
func (op *Operator) Trickles() bool { return op.trickles(map[*Operator]bool{}) }

// InputTrickles reports whether that holds for all that op reads.
func (op *Operator) InputTrickles() bool {
	return len(op.Inputs) > 0 && !slices.ContainsFunc(op.Inputs, func(in *Operator) bool { return !in.Trickles() })
}

func (op *Operator) trickles(known map[*Operator]bool) bool {
	all, seen := known[op]
	if !seen {
		all = op.pacedGenerator() || op.oneForAll() ||
			len(op.Inputs) > 0 && !slices.ContainsFunc(op.Inputs, func(in *Operator) bool { return !in.trickles(known) })
		known[op] = all
	}
	return all
}

// oneForAll reports whether op folds all that comes in a span of time into one record.
func (op *Operator) oneForAll() bool {
	w := op.Window
	return w != nil && w.All && !w.Trigger && !strings.HasPrefix(w.Call.Name, "count") &&
		(op.Method() == "reduce" || op.Method() == "aggregate" || op.AggregatesField())
}

// pacedGenerator reports whether op is a source that makes up its records, in loops that sleep in each round.
func (op *Operator) pacedGenerator() bool {
	if op.Kind != Source || op.Task == nil || !op.ReadsDemoData() {
		return false
	}
	var paced, emitting []syntax.Node
	for _, c := range op.Task.Calls {
		if loop, always := loopOf(c); strings.HasPrefix(c.Name, "collect") && c.In("org.apache.flink.") {
			emitting = append(emitting, loop)
		} else if always && pause(c) >= leastPause {
			paced = append(paced, loop)
		}
	}
	return len(emitting) > 0 && !slices.ContainsFunc(emitting, func(loop syntax.Node) bool { return !slices.Contains(paced, loop) })
}

// pause returns the milliseconds that a call surely sleeps for.
func pause(c *Call) int64 {
	length, _ := eval.As[int64](c.Arg(0))
	switch {
	case c.Name != "sleep":
		return 0
	case c.On("java.lang.Thread"):
		return length
	}
	unit, _ := eval.EnumName(c.Recv)
	return length * timeUnits[strings.ToLower(unit)]
}

// loopOf returns the innermost loop around a call in its method, and whether no condition stands between the two.
func loopOf(c *Call) (loop syntax.Node, always bool) {
	always = true
	for n := c.Node; n.Valid(); n = n.Parent() {
		switch n.Kind() {
		case syntax.WhileStatement, syntax.DoStatement, syntax.ForStatement, syntax.EnhancedForStatement:
			return n, always
		case syntax.IfStatement, syntax.SwitchBlock, syntax.CatchClause:
			always = false
		case syntax.LambdaExpression, syntax.ClassBody:
			return syntax.Node{}, false
		default:
		}
	}
	return syntax.Node{}, false
}
