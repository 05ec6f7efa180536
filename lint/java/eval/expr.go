package eval

import (
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

func (m *Machine) expr(n syntax.Node) Value {
	if m.dead || !n.Valid() || n.Broken() {
		return Unknown{}
	}
	m.steps++
	u := m.frame.unit
	switch n.Kind() {
	case syntax.ParenthesizedExpression:
		return m.expr(n.First())
	case syntax.NullLiteral:
		return Null{}
	case syntax.This, syntax.Super:
		return orUnknown(m.frame.this)
	case syntax.Identifier, syntax.FieldAccess:
		return m.read(n)
	case syntax.MethodInvocation:
		return m.invocation(n)
	case syntax.ObjectCreationExpression:
		return m.create(n)
	case syntax.LambdaExpression, syntax.MethodReference:
		return m.function(n)
	case syntax.AssignmentExpression:
		return m.assignment(n)
	case syntax.UpdateExpression:
		return m.update(n)
	case syntax.TernaryExpression:
		return m.branch(n.Field(syntax.AsCondition),
			func() Value { return m.expr(n.Field(syntax.AsConsequence)) },
			func() Value { return m.expr(n.Field(syntax.AsAlternative)) })
	case syntax.SwitchExpression:
		return m.switchOn(n)
	case syntax.BinaryExpression:
		return m.binary(n)
	case syntax.UnaryExpression:
		return m.unary(n)
	case syntax.CastExpression:
		return m.cast(n)
	case syntax.InstanceofExpression:
		return m.instanceOf(n)
	case syntax.ClassLiteral:
		o := New(u.TypeOf(n), n)
		o.Denotes = u.TypeAt(n.First())
		return o
	case syntax.ArrayAccess:
		array := m.use(m.expr(n.Field(syntax.AsArray)), n.Field(syntax.AsArray))
		return typed(m.element(array, m.expr(n.Field(syntax.AsIndex))), u.TypeOf(n), n)
	case syntax.ArrayCreationExpression:
		if init := n.Field(syntax.AsValue); init.Valid() {
			return m.expr(init)
		}
		for size := range n.Children() {
			if size.Kind() == syntax.DimensionsExpr {
				m.expr(size.Last())
			}
		}
		return New(u.TypeOf(n), n)
	case syntax.ArrayInitializer:
		var items []Value
		for item := range n.Children() {
			items = append(items, m.expr(item))
		}
		return m.listOf(New(u.Target(n), n), items, n)
	default:
		return constant(u.LiteralAt(n))
	}
}

func constant(v any) Value {
	if v == nil {
		return Unknown{}
	}
	return Const{v}
}

func (m *Machine) binary(n syntax.Node) Value {
	left, right := n.Field(syntax.AsLeft), n.Field(syntax.AsRight)
	switch operator := types.Operator(n); operator {
	case "&&":
		return m.branch(left, func() Value { return m.use(m.expr(right), right) }, func() Value { return False })
	case "||":
		return m.branch(left, func() Value { return True }, func() Value { return m.use(m.expr(right), right) })
	case "==":
		return fromAnswer(same(m.expr(left), m.expr(right)))
	case "!=":
		return fromAnswer(same(m.expr(left), m.expr(right)).Not())
	default:
		return m.operate(operator, left, right, m.frame.unit.TypeOf(n))
	}
}

func (m *Machine) operate(operator string, left, right syntax.Node, result *types.Type) Value {
	a, b := m.expr(left), m.expr(right)
	if operator != "+" || result.Numeric() {
		a, b = m.use(a, left), m.use(b, right)
	}
	x, _ := a.(Const)
	y, _ := b.(Const)
	if t := result.Unboxed(); t == types.Double || t == types.Float {
		return Unknown{}
	}
	return constant(types.Fold(operator, x.V, y.V, result.Unboxed() != types.Int))
}

func (m *Machine) unary(n syntax.Node) Value {
	operand := n.Field(syntax.AsOperand)
	c, _ := m.use(m.expr(operand), operand).(Const)
	switch v := c.V.(type) {
	case bool:
		return Const{!v}
	case int64:
		return constant(types.Fold(types.Operator(n), int64(0), v, true))
	}
	return Unknown{}
}

func (m *Machine) cast(n syntax.Node) Value {
	u := m.frame.unit
	v, to := m.expr(n.Field(syntax.AsValue)), u.TypeAt(n.Field(syntax.AsType))
	if u.MisreadCast(n) {
		return Unknown{}
	}
	if i, ok := As[int64](v); to.Is(types.Primitive) && to != types.Long && (!ok || to != types.Int || i != int64(int32(i))) {
		return Unknown{}
	}
	if o := AsObject(v); o != nil && o.Origin != Made && to.Decl() != nil && !o.Class.Has(to.Class.Name) && o.Class != nil && to.Class.Has(o.Class.Name) {
		narrowed := *o // an unknown object, of which the cast tells more
		narrowed.Type, narrowed.Class = to, to.Class
		return &narrowed
	}
	return typed(v, to, n)
}

func (m *Machine) instanceOf(n syntax.Node) Value {
	u := m.frame.unit
	v, class := m.expr(n.Field(syntax.AsLeft)), u.TypeAt(n.Field(syntax.AsRight)).Decl()
	if name := n.Field(syntax.AsName); name.Valid() {
		m.declare(u.LocalAt(name), orUnknown(NonNull(v)), name)
	}
	if IsNull(v) == types.Yes {
		return False
	}
	switch o := AsObject(v); {
	case o == nil || o.Origin != Made || class == nil:
	case o.Exact() && !o.Class.IsAbstract() && (o.Class.InSource() || o.MadeBy != nil && o.MadeBy.Name == types.Constructor):
		return fromAnswer(o.Class.Is(class.Name))
	case o.Flavor != Plain && !class.IsAbstract() && class.Package() == "java.util":
		return False
	}
	return Unknown{}
}
