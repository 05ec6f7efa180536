package eval

import (
	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// branch runs the side that a condition chooses, or both.
func (m *Machine) branch(condition syntax.Node, yes, no func() Value) Value {
	holds := Truth(m.use(m.expr(condition), condition.Unwrap()))
	switch {
	case m.dead:
		return Unknown{}
	case holds == types.Yes:
		return yes()
	case holds == types.No:
		return no()
	}
	return m.Fork(2, func(i int) Value {
		if m.assume(condition, i == 0); i == 0 {
			return yes()
		}
		return no()
	})
}

// assume narrows the variables that a condition compares with null.
func (m *Machine) assume(condition syntax.Node, holds bool) {
	n := condition.Unwrap()
	left, right := n.Field(syntax.AsLeft), n.Field(syntax.AsRight)
	switch operator := types.Operator(n); {
	case n.Kind() == syntax.UnaryExpression && operator == "!":
		m.assume(n.Field(syntax.AsOperand), !holds)
	case n.Kind() != syntax.BinaryExpression:
	case operator == "&&" && holds, operator == "||" && !holds:
		m.assume(left, holds)
		m.assume(right, holds)
	case (operator == "==" || operator == "!=") && right.Kind() == syntax.NullLiteral:
		m.narrow(left.Unwrap(), holds == (operator == "=="))
	case (operator == "==" || operator == "!=") && left.Kind() == syntax.NullLiteral:
		m.narrow(right.Unwrap(), holds == (operator == "=="))
	}
}

func (m *Machine) narrow(n syntax.Node, null bool) {
	var cell *Cell
	r, this := m.frame.unit.Ref(n), AsObject(m.frame.this)
	switch {
	case r.Local != nil:
		cell = m.frame.cell(r.Local)
	case r.Field == nil:
	case r.Field.Static():
		cell = m.static(r.Field)
	case this != nil && (r.Via == m.frame.class || n.Field(syntax.AsObject).Kind() == syntax.This):
		cell = m.field(this, r.Field, n)
	}
	if cell == nil {
		return
	}
	var kept []Value
	for _, v := range Alternatives(cell.value) {
		if IsNull(v) != types.Known(!null) {
			kept = append(kept, v)
		}
	}
	if len(kept) > 0 && len(kept) < len(Alternatives(cell.value)) {
		m.Set(cell, choiceOf(kept), cell.At)
	}
}

// same is Java's ==.
func same(a, b Value) types.Answer {
	x, y := AsObject(a), AsObject(b)
	switch {
	case IsNull(a) == types.Yes:
		return IsNull(b)
	case IsNull(b) == types.Yes:
		return IsNull(a)
	case x != nil && x == y:
		return types.Yes
	case x.enumConstant() != nil && y.enumConstant() != nil:
		return types.Known(x.Static.Name == y.Static.Name)
	}
	i, _ := a.(Const)
	j, _ := b.(Const)
	return Truth(constant(types.Fold("==", i.V, j.V, true)))
}

// enumConstant returns the enum constant that o is, or nil.
func (o *Object) enumConstant() *types.Field {
	if o == nil || o.Static == nil || o.Static.Access&api.Enum == 0 {
		return nil
	}
	return o.Static
}

// EnumName returns the name of the enum constant that v must be.
func EnumName(v Value) (string, bool) {
	if f := AsObject(v).enumConstant(); f != nil {
		return f.Name, true
	}
	return "", false
}
