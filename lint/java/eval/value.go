// Package eval runs Java abstractly. It follows values through locals, fields, constructors and calls,
// takes both ways where a condition is open, and keeps apart what must and what may hold.
// It knows the JDK's collections and strings; any other library is modelled through Hooks.
package eval

import (
	"slices"

	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// Value is a Const, Null, Unknown, *Object or *Choice. Values are comparable.
type Value interface{ isValue() }

// Const is a known primitive, wrapper or string, as in types.Literal. A model may also keep any
// comparable fact of its own in one, so that the fact follows branches as a variable does.
type Const struct{ V any }

// Null is the null reference, with what is known of why it is null.
type Null struct {
	// Field is the field that has never been assigned. Lost reports that it had a value before it was copied.
	Field *types.Field
	Lost  bool
	// In is the map that lacks a key.
	In *Object
	// OuterOf is the inner object whose reference to its enclosing instance was cleared.
	OuterOf *Object
}

// Unknown is a primitive, a string or a wrapper whose value is open, or a value of unknown type.
// An unknown value of any other class is an Object.
type Unknown struct{}

// Choice is one of several values, none of them a Choice.
type Choice struct{ Of []Value }

func (Const) isValue()     {}
func (Null) isValue()      {}
func (Unknown) isValue()   {}
func (*Object) isValue()   {}
func (*Choice) isValue()   {}
func (*Contents) isValue() {}

// The two booleans.
var (
	True  Value = Const{true}
	False Value = Const{false}
)

// Alternatives returns the values that v may be.
func Alternatives(v Value) []Value {
	if c, ok := v.(*Choice); ok {
		return c.Of
	}
	return []Value{v}
}

// Objects returns the objects that v may be.
func Objects(v Value) []*Object { return appendObjects(nil, v) }

func appendObjects(objects []*Object, v Value) []*Object {
	for _, alternative := range Alternatives(v) {
		if o, ok := alternative.(*Object); ok {
			objects = append(objects, o)
		}
	}
	return objects
}

// AsObject returns the object that v must be, or nil.
func AsObject(v Value) *Object {
	o, _ := v.(*Object)
	return o
}

// As returns the constant of type T that v must be.
func As[T any](v Value) (T, bool) {
	c, _ := v.(Const)
	t, ok := c.V.(T)
	return t, ok
}

// Truth says whether a boolean value is true.
func Truth(v Value) types.Answer {
	if b, ok := As[bool](v); ok {
		return types.Known(b)
	}
	return types.Unknown
}

func fromAnswer(a types.Answer) Value {
	if a == types.Unknown {
		return Unknown{}
	}
	if a == types.Yes {
		return True
	}
	return False
}

// IsNull says whether v is null.
func IsNull(v Value) types.Answer {
	switch v := v.(type) {
	case Null:
		return types.Yes
	case Const:
		return types.No
	case *Object:
		if v.Origin == Made {
			return types.No
		}
	case *Choice:
		is := IsNull(v.Of[0])
		for _, alternative := range v.Of[1:] {
			is = is.Either(IsNull(alternative))
		}
		return is
	}
	return types.Unknown
}

// NonNull returns v without its null alternatives, or nil if it has no other.
func NonNull(v Value) Value {
	c, ok := v.(*Choice)
	if !ok {
		if _, null := v.(Null); null {
			return nil
		}
		return v
	}
	null := func(a Value) bool { return IsNull(a) == types.Yes }
	if !slices.ContainsFunc(c.Of, null) {
		return v
	}
	return choiceOf(slices.DeleteFunc(slices.Clone(c.Of), null))
}

func choiceOf(values []Value) Value {
	switch len(values) {
	case 0:
		return nil
	case 1:
		return values[0]
	}
	return &Choice{values}
}

// maxChoices bounds a Choice. What does not fit escapes.
const maxChoices = 12

// Join returns a value that is either a or b. A nil Value is no value at all.
func (m *Machine) Join(a, b Value) Value {
	if a == nil || a == b {
		return b
	}
	if b == nil {
		return a
	}
	if contents, ok := a.(*Contents); ok {
		return m.joinContents(contents, b.(*Contents))
	}
	// Several numbers or booleans are as good as any, and settling on that ends a loop sooner.
	if isScalar(a) && isScalar(b) {
		return Unknown{}
	}
	all := append(make([]Value, 0, 2*maxChoices), Alternatives(a)...)
	for _, v := range Alternatives(b) {
		if !slices.Contains(all, v) {
			all = append(all, v)
		}
	}
	if first := slices.IndexFunc(all, isScalar); first >= 0 && slices.ContainsFunc(all[first+1:], isScalar) {
		all = append(slices.DeleteFunc(all, isScalar), Unknown{})
	}
	switch {
	case len(all) > maxChoices:
		for _, v := range all {
			m.lost = appendObjects(m.lost, v)
		}
		return Unknown{}
	case slices.Equal(all, Alternatives(a)):
		return a
	case len(all) == 1:
		return all[0]
	}
	return &Choice{append([]Value(nil), all...)}
}

func isScalar(v Value) bool {
	c, _ := v.(Const)
	switch c.V.(type) {
	case int64, float64, bool:
		return true
	}
	return isUnknown(v)
}

func isUnknown(v Value) bool {
	_, ok := v.(Unknown)
	return ok
}

func isConst(v Value) bool {
	_, ok := v.(Const)
	return ok
}

// typed fits a value to the type of the place that holds it: one of unknown type gets that type, and a
// choice loses the objects that cannot be there, such as the other values of a map that it was cast from.
func typed(v Value, t *types.Type, at syntax.Node) Value {
	if choice, several := v.(*Choice); several && t.Decl() != nil && !t.Class.Missing {
		misfit := func(alternative Value) bool {
			o := AsObject(alternative)
			return o != nil && o.Origin == Made && o.Function == nil && o.Class.InSource() && o.Class.Is(t.Class.Name) == types.No
		}
		if slices.ContainsFunc(choice.Of, misfit) {
			v = orUnknown(choiceOf(slices.DeleteFunc(slices.Clone(choice.Of), misfit)))
		}
	}
	if isUnknown(v) {
		return Any(t, at)
	}
	return v
}
