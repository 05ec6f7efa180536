package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"flinklint/internal/prose"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// State is something that an operator keeps in checkpoints.
type State struct {
	// Kind is such as "ValueState", "window" or "timers". Name is that of its descriptor, in quotes.
	Kind, Name string
	// Types holds the type of the value, after that of the key for a map.
	Types []*Type
	TTL   bool
}

func (s State) String() string {
	text := strings.TrimSpace(s.Kind + " " + s.Name)
	for i, t := range s.Types {
		text += []string{" of ", " to "}[min(i, 1)] + t.String()
	}
	if s.TTL {
		text += ", with TTL"
	}
	return text
}

// state lists what Flink keeps for an operator, and then what its functions ask for.
func (t *typer) state(op *job.Operator) []State {
	var all []State
	switch {
	case op.Kind != job.Transform:
	case op.Window != nil && op.Function(job.AggregateName) != nil:
		all = append(all, State{Kind: "accumulator", Types: []*Type{t.of(op.Accumulator)}})
	case op.Window != nil && (op.AggregatesField() || op.Method() == "reduce"):
		all = append(all, State{Kind: "one record a window"})
	case op.Window != nil:
		all = append(all, State{Kind: "the records of each window"})
	case op.IsPattern():
		all = append(all, State{Kind: "partial matches"})
	case op.Joined != nil && op.Joined.Name == "intervalJoin":
		all = append(all, State{Kind: "the records in the interval"})
	case op.AggregatesField() || op.Method() == "reduce":
		all = append(all, State{Kind: "one record a key"})
	}
	if op.Task == nil {
		return all
	}
	for _, s := range op.Task.States {
		state := State{Kind: "State", Name: unknown}
		if s.Opened != nil && s.Opened.Type.Decl() != nil {
			state.Kind = strings.TrimPrefix(s.Opened.Type.Class.Simple, "ReadOnly")
		}
		if !s.Keyed && !s.Broadcast {
			state.Kind = "operator " + state.Kind
		}
		if d := s.Descriptor; d != nil {
			state.Name, state.TTL = spell(d.Name), d.TTL == types.Yes
			for _, info := range d.Types {
				state.Types = append(state.Types, t.of(info))
			}
		}
		all = append(all, state)
	}
	if len(op.Task.Timers) > 0 {
		all = append(all, State{Kind: "timers"})
	}
	return all
}

// title names the calls that make an operator, and its functions: "join.window.apply Enrich".
func title(op *job.Operator) string {
	var calls, functions []string
	if op.Joined != nil {
		calls = append(calls, op.Joined.Name)
	}
	if op.Window != nil {
		calls = append(calls, op.Window.Call.Name)
	}
	if op.IsPattern() {
		calls = append(calls, "pattern")
	}
	for _, f := range op.Functions {
		if f.Call == op.Call && !f.Base.Has(job.StrategyName) {
			functions = append(functions, functionNames(f.Value)...)
		}
	}
	return strings.TrimSpace(strings.Join(append(calls, op.Method()), ".") + " " + strings.Join(functions, ", "))
}

// givenName returns the name that the job gives an operator, with name() or as an argument, or nil.
func givenName(op *job.Operator) eval.Value {
	if op.Name.Value == nil && (op.TakesSource() || op.Method() == "transform") {
		for i, arg := range op.Call.Args {
			if op.Call.Param(i).Named(types.StringName) {
				return arg
			}
		}
	}
	return op.Name.Value
}

// functionNames returns the names that a function may have. A lambda and an anonymous class have none.
func functionNames(v eval.Value) []string {
	var names []string
	for _, o := range eval.Objects(v) {
		switch {
		case o.Function != nil && o.Function.Node.Kind() == syntax.MethodReference:
			names = append(names, prose.OneLine(o.Function.Node.Text()))
		case o.Function == nil && o.Class != nil && !o.Class.IsAnonymous():
			names = append(names, o.Class.Simple)
		}
	}
	names = slices.Compact(names)
	if len(names) > 1 {
		return []string{strings.Join(names, " or ")}
	}
	return names
}

// functionClasses returns the project's classes that the functions of an operator are, or extend.
func functionClasses(op *job.Operator) []*types.Class {
	var classes []*types.Class
	for _, f := range op.Functions {
		for _, o := range eval.Objects(f.Value) {
			if o.Function == nil && o.Class.InSource() {
				classes = append(classes, o.Class.Lineage()...)
			}
		}
	}
	return slices.DeleteFunc(classes, func(c *types.Class) bool { return !c.InSource() })
}

func assigner(op *job.Operator) string {
	if op.Window == nil || op.Window.Assigner == nil {
		return ""
	}
	return strings.Join(functionNames(op.Window.Assigner), "")
}

// spell writes a value of the job's: a string in quotes and with escapes, so that it stays one line of text.
func spell(v eval.Value) string {
	if v == nil {
		return ""
	}
	var spelt []string
	for _, alternative := range eval.Alternatives(v) {
		text := ""
		if s, ok := eval.As[string](alternative); ok {
			text = strconv.Quote(s)
		} else if n, ok := eval.As[int64](alternative); ok {
			text = fmt.Sprint(n)
		} else if eval.IsNull(alternative) == types.Yes {
			text = "none"
		}
		spelt = append(spelt, cmp.Or(text, unknown))
	}
	return strings.Join(spelt, " or ")
}
