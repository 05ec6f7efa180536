package job

import (
	"slices"
	"strings"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file says what a task does with a piece of state.

// Written says whether the task puts anything into the state.
func (t *Task) Written(s *State) types.Answer {
	if len(s.Writes) > 0 {
		return types.Yes
	}
	return t.unseenUse(s, func(name string) bool { return stateWriters[syncName(name)] })
}

// Cleared says whether the task takes anything out of the state.
func (t *Task) Cleared(s *State) types.Answer {
	clears := func(name string) bool { return stateClearers[syncName(name)] }
	if len(s.Clears) > 0 || slices.ContainsFunc(t.Calls, func(c *Call) bool {
		return clears(c.Name) && c.reaches(func(o *eval.Object) bool { return o.Data == s })
	}) {
		return types.Yes
	}
	if slices.ContainsFunc(s.Writes, func(c *Call) bool {
		return c.Name == "update" && (c.On(state+"ListState") || slices.ContainsFunc(eval.Alternatives(c.Arg(0)), isNullLiteral))
	}) {
		return types.Unknown // an empty list or a null clears it
	}
	return t.unseenUse(s, clears)
}

func isNullLiteral(v eval.Value) bool { return v == eval.Null{} }

// syncName turns asyncUpdate into update.
func syncName(name string) string {
	if rest, ok := strings.CutPrefix(name, "async"); ok && rest != "" {
		return strings.ToLower(rest[:1]) + rest[1:]
	}
	return name
}

// unseenUse says whether a method with one of the names may be called on the state, although no such call was seen.
func (t *Task) unseenUse(s *State, names func(string) bool) types.Answer {
	if s.Escaped || s.Descriptor == nil || t.Unseen || slices.ContainsFunc(t.States, s.mayBe) {
		return types.Unknown
	}
	units := map[*types.Unit]bool{}
	for _, c := range t.Calls {
		if c.On(state+"State", state+"v2.State") {
			if _, known := dataOf[*State](c.Recv); !known && names(c.Name) {
				return types.Unknown // one of several, or one that Flink passes to a callback
			}
			units[c.Unit] = true
		}
	}
	for _, o := range t.Objects() {
		for _, class := range o.Class.Lineage() {
			if class.InSource() {
				units[class.Unit] = true
			}
		}
	}
	for u := range units {
		for _, n := range t.unreached(u, names) {
			if object := n.Field(syntax.AsObject); u.Call(n).Class.Has(state+"State", state+"v2.State", "java.util.Iterator") && t.mayName(u, object, s) {
				return types.Unknown
			}
		}
	}
	return types.No
}

// mayBe reports whether another state may have the same name.
func (s *State) mayBe(other *State) bool {
	if other == s || other.Keyed != s.Keyed {
		return false
	}
	if other.Descriptor == nil {
		return true
	}
	_, known := eval.As[string](s.Descriptor.Name)
	_, alsoKnown := eval.As[string](other.Descriptor.Name)
	return (!known || !alsoKnown) && other.Descriptor.Class == s.Descriptor.Class
}

// mayName reports whether an expression may stand for the state. A field that holds another state does not,
// nor does one of a function that the task does not have.
func (t *Task) mayName(u *types.Unit, expression syntax.Node, s *State) bool {
	f := lastingField(u, expression)
	if f == nil {
		return true
	}
	for _, o := range t.Objects() {
		if slot := o.Slot(eval.Key{Field: f}); slot != nil {
			held, known := dataOf[*State](slot.Value())
			return !known || held == s
		}
	}
	return !f.Owner.Has(RichName)
}
