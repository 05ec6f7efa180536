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

// place evaluates the left side of an assignment, and returns the function that stores to it.
func (m *Machine) place(n syntax.Node) func(v Value, at syntax.Node) {
	u := m.frame.unit
	if n = n.Unwrap(); n.Kind() == syntax.ArrayAccess {
		array, index := m.use(m.expr(n.Field(syntax.AsArray)), n.Field(syntax.AsArray)), m.expr(n.Field(syntax.AsIndex))
		return func(v Value, at syntax.Node) { m.store(array, index, v, at) }
	}
	r := u.Ref(n)
	switch {
	case r.Local != nil:
		return func(v Value, at syntax.Node) { m.Set(m.local(r.Local), typed(v, r.Local.Type(), at), at) }
	case r.Field != nil && r.Field.Static():
		return func(v Value, at syntax.Node) { m.Set(m.static(r.Field), typed(v, r.Field.Type, at), at) }
	}
	owners := Alternatives(m.owner(n, r))
	return func(v Value, at syntax.Node) {
		for _, owner := range owners {
			f := fieldOf(AsObject(owner), r, n)
			if f == nil {
				m.Escape(v)
				continue
			}
			cell, next := m.field(AsObject(owner), f, n), typed(v, f.Type, at)
			if len(owners) > 1 {
				next = m.Join(cell.value, next)
			}
			m.Set(cell, next, at)
		}
	}
}

func (m *Machine) assignment(n syntax.Node) Value {
	left, right, operator := n.Field(syntax.AsLeft), n.Field(syntax.AsRight), types.Operator(n)
	store := m.place(left)
	var v Value
	if operator == "=" {
		if v = m.expr(right); m.frame.unit.TypeOf(left).Is(types.Primitive) {
			v = m.use(v, right)
		}
	} else {
		v = m.operate(operator[:len(operator)-1], left, right, m.frame.unit.TypeOf(left))
	}
	if !m.dead {
		store(v, n)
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
	if m.place(operand)(after, n); prefix {
		return after
	}
	return before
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
