package eval

import (
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file reads and assigns locals, fields and the elements of arrays.

func (m *Machine) read(n syntax.Node) Value {
	u := m.frame.unit
	if class := u.QualifiedThis(n); class != nil {
		return m.instance(class, n)
	}
	r := u.Ref(n)
	switch {
	case r.Class != nil:
		return Unknown{}
	case r.Local != nil:
		return m.local(r.Local).Value()
	case r.Field != nil && (r.Field.Static() || r.Field.Inlined()):
		return m.readStatic(n, r.Field)
	}
	var result Value
	for _, owner := range Alternatives(m.owner(n, r)) {
		o, v := AsObject(owner), Value(Unknown{})
		switch f := fieldOf(o, r, n); {
		case f != nil:
			if v = m.field(o, f, n).Value(); f.Transient() && m.Hooks.TransientRead != nil {
				m.Hooks.TransientRead(n, o.Slot(Key{Field: f}))
			}
		case o != nil && o.Type.Is(types.Array) && o.Contents().Exact():
			v = Const{int64(len(o.Contents().Entries))}
		}
		result = m.Join(result, v)
	}
	return typed(result, u.TypeOf(n), n)
}

// fieldOf returns the field that a name selects in o. The object's class tells where the static type does not.
func fieldOf(o *Object, r *types.Ref, n syntax.Node) *types.Field {
	switch {
	case o == nil:
		return nil
	case r.Field != nil:
		return r.Field
	}
	if f := o.Class.Field(n.Field(syntax.AsField).Text()); f != nil && !f.Static() {
		return f
	}
	return nil
}

func (m *Machine) readStatic(n syntax.Node, f *types.Field) Value {
	v := m.Static(f)
	if f.Decl.Valid() && !f.Inlined() && m.Hooks.StaticRead != nil {
		m.Hooks.StaticRead(n, f)
	}
	if m.Skipped && f.Assignments() > 0 { // unseen code may have assigned it
		return m.Join(v, Any(f.Type, n))
	}
	return v
}

// owner evaluates the object whose instance field a name selects.
func (m *Machine) owner(n syntax.Node, r *types.Ref) Value {
	switch object := n.Field(syntax.AsObject); {
	case r.Via != nil:
		return m.instance(r.Via, n)
	case object.Valid():
		return m.use(m.expr(object), object)
	}
	return Unknown{}
}

// place is the left side of an assignment, evaluated.
type place struct {
	node syntax.Node
	// owner is the object or the array, if there is one.
	owner, index Value
}

func (m *Machine) place(n syntax.Node) place {
	p := place{node: n.Unwrap()}
	switch r := m.frame.unit.Ref(p.node); {
	case p.node.Kind() == syntax.ArrayAccess:
		p.owner = m.use(m.expr(p.node.Field(syntax.AsArray)), p.node.Field(syntax.AsArray))
		p.index = m.expr(p.node.Field(syntax.AsIndex))
	case r.Local == nil && (r.Field == nil || !r.Field.Static()):
		p.owner = m.owner(p.node, r)
	}
	return p
}

func (m *Machine) assign(p place, v Value, at syntax.Node) {
	r := m.frame.unit.Ref(p.node)
	switch {
	case p.node.Kind() == syntax.ArrayAccess:
		m.store(p.owner, p.index, v, at)
	case r.Local != nil:
		m.Set(m.local(r.Local), typed(v, r.Local.Type(), at), at)
	case r.Field != nil && r.Field.Static():
		m.Set(m.static(r.Field), typed(v, r.Field.Type, at), at)
	default:
		owners := Alternatives(p.owner)
		for _, owner := range owners {
			f := fieldOf(AsObject(owner), r, p.node)
			if f == nil {
				m.Escape(v)
				continue
			}
			cell, next := m.field(AsObject(owner), f, p.node), typed(v, f.Type, at)
			if len(owners) > 1 {
				next = m.Join(cell.value, next)
			}
			m.Set(cell, next, at)
		}
	}
}

func (m *Machine) assignment(n syntax.Node) Value {
	left, right, operator := n.Field(syntax.AsLeft), n.Field(syntax.AsRight), types.Operator(n)
	target := m.place(left)
	var v Value
	if operator == "=" {
		if v = m.expr(right); m.frame.unit.TypeOf(left).Is(types.Primitive) {
			v = m.use(v, right)
		}
	} else {
		v = m.operate(operator[:len(operator)-1], left, right, m.frame.unit.TypeOf(left))
	}
	if !m.dead {
		m.assign(target, v, n)
	}
	return v
}

func (m *Machine) update(n syntax.Node) Value {
	operand, text := n.First(), n.Text()
	prefix, step := operand.Start() != n.Start(), int64(1)
	if prefix && text[0] == '-' || !prefix && text[len(text)-1] == '-' {
		step = -1
	}
	before, after := m.use(m.expr(operand), operand), Value(Unknown{})
	if i, ok := As[int64](before); ok {
		after = Const{i + step}
	}
	if m.assign(m.place(operand), after, n); prefix {
		return after
	}
	return before
}
