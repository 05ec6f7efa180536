package eval

import (
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// NullUse is a place that needs an object, and has been reached with nothing but null.
type NullUse struct {
	At    syntax.Node
	Null  Null
	Where Where
	Stack []syntax.Node
	// Always is false once the place has also been reached with something else.
	Always bool
}

// NullUses returns the places that were reached with null, in order.
func (m *Machine) NullUses() []*NullUse { return m.nullUses }

// use returns the non-null part of a value that is dereferenced or unboxed at n.
// The path goes on with an unknown value after a null, so that later faults still show.
func (m *Machine) use(v Value, n syntax.Node) Value { return m.useAs(v, dereference{at: n}) }

// dereference is a use of the value of a node or, with a class, of the instance of that class that the node implies.
type dereference struct {
	at    syntax.Node
	class *types.Class
}

func (m *Machine) useAs(v Value, d dereference) Value {
	n, usable := d.at, NonNull(v)
	if usable != nil && len(m.nullUses) == 0 {
		return usable
	}
	before := m.nullAt[d]
	switch {
	case usable != nil && before != nil:
		before.Always = false
	case usable == nil && before == nil && !m.dead && n.Valid() && !m.tested[Alternatives(v)[0].(Null)]:
		m.nullAt[d] = &NullUse{At: n, Null: Alternatives(v)[0].(Null), Where: m.Where, Stack: m.Stack(), Always: true}
		m.nullUses = append(m.nullUses, m.nullAt[d])
	}
	return orUnknown(usable)
}

// noteNullTests remembers each null that a library may be asked about, as in isBlank(s) or Optional.ofNullable(s):
// the answer is not known, and may well keep the code from using it.
func (m *Machine) noteNullTests(c *Call, result Value) {
	if isConst(result) || c.Type != nil && c.Type.Unboxed() != types.Boolean && c.Name != "ofNullable" && c.Name != "fromNullable" {
		return
	}
	for _, arg := range c.Args {
		if null, ok := arg.(Null); ok {
			m.tested[null] = true
		}
	}
}
