package eval

import (
	"slices"

	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// target is a statement that a break, continue or yield can leave.
type target struct {
	node        syntax.Node
	exit, again *junction
}

func (m *Machine) stmt(n syntax.Node) {
	if m.dead || !n.Valid() {
		return
	}
	m.steps++
	if n.Broken() && n.Kind() != syntax.Block {
		m.abandon()
		return
	}
	switch n.Kind() {
	case syntax.Block, syntax.StaticInitializer:
		for s := range n.Children() {
			m.stmt(s)
		}
	case syntax.ExpressionStatement:
		m.expr(n.First())
	case syntax.LocalVariableDeclaration:
		for d := range n.Children() {
			if d.Kind() == syntax.VariableDeclarator {
				m.declareVariable(d)
			}
		}
	case syntax.IfStatement:
		m.branch(n.Field(syntax.AsCondition),
			func() Value { m.stmt(n.Field(syntax.AsConsequence)); return nil },
			func() Value { m.stmt(n.Field(syntax.AsAlternative)); return nil })
	case syntax.WhileStatement, syntax.DoStatement, syntax.ForStatement:
		m.loop(n)
	case syntax.EnhancedForStatement:
		m.forEach(n)
	case syntax.SwitchExpression:
		m.switchOn(n)
	case syntax.LabeledStatement:
		m.leavable(n, func(*target) { m.stmt(n.Last()) })
	case syntax.BreakStatement, syntax.ContinueStatement, syntax.YieldStatement:
		m.leave(n)
	case syntax.ReturnStatement:
		m.returnFrom(m.expr(n.First()))
	case syntax.ThrowStatement:
		if len(m.handlers) > 0 {
			m.pass(m.handlers[len(m.handlers)-1], nil)
		}
		m.dead = true
	case syntax.TryStatement, syntax.TryWithResourcesStatement:
		m.try(n)
	case syntax.SynchronizedStatement:
		before := m.Where.Synchronized
		m.use(m.expr(n.First()), n.First().Unwrap())
		m.Where.Synchronized = true
		m.stmt(n.Field(syntax.AsBody))
		m.Where.Synchronized = before
	case syntax.ResourceSpecification:
		m.closeResources(n)
	case syntax.Resource:
		if n.Field(syntax.AsValue).Valid() {
			m.declareVariable(n)
		}
	default:
	}
}

func (m *Machine) declareVariable(d syntax.Node) {
	l, init := m.frame.unit.LocalAt(d.Field(syntax.AsName)), d.Field(syntax.AsValue)
	if !init.Valid() {
		m.declare(l, nil, d)
		return
	}
	v := m.expr(init)
	if l != nil && l.Type().Is(types.Primitive) {
		v = m.use(v, init)
	}
	m.declare(l, v, d)
}

// abandon gives up the running method at code that does not parse: all that it can reach is unknown.
func (m *Machine) abandon() {
	m.Skipped = true
	m.Escape(orUnknown(m.frame.this))
	for _, v := range m.frame.locals {
		m.Escape(v.cell.Value())
	}
	m.jump(&m.frame.exit, Unknown{})
}

func (m *Machine) returnFrom(v Value) {
	pending := m.frame.finally
	for i := len(pending) - 1; i >= 0; i-- {
		m.frame.finally = pending[:i:i]
		m.stmt(pending[i])
	}
	m.frame.finally = pending
	m.jump(&m.frame.exit, v)
}

// body runs the code of a method or a lambda. A return at its top level needs no junction.
func (m *Machine) body(n syntax.Node, from syntax.Node) Value {
	if n.Kind() != syntax.Block && n.Kind() != syntax.ConstructorBody {
		return m.expr(n)
	}
	for s := from; s.Valid() && !m.dead; s = s.Next() {
		if s.Kind() == syntax.ReturnStatement && !s.Broken() {
			return m.expr(s.First())
		}
		m.stmt(s)
	}
	return nil
}

func (m *Machine) leavable(n syntax.Node, run func(*target)) Value {
	f := m.frame
	f.targets = append(f.targets, target{node: n, exit: m.junction()})
	t := f.targets[len(f.targets)-1]
	run(&t)
	f.targets = f.targets[:len(f.targets)-1]
	return m.meet(t.exit, nil)
}

// leave runs a break, continue or yield.
func (m *Machine) leave(n syntax.Node) {
	label, yields := n.First().Text(), n.Kind() == syntax.YieldStatement
	var result Value
	if yields {
		result = m.expr(n.First())
	}
	for _, t := range slices.Backward(m.frame.targets) {
		labelled := t.node.Kind() == syntax.LabeledStatement
		switch {
		case yields:
			if t.node.Kind() != syntax.SwitchExpression || t.node.Parent().Kind() == syntax.Block {
				continue
			}
		case n.Kind() == syntax.ContinueStatement:
			if t.again == nil || label != "" && t.node.Parent().First().Text() != label {
				continue
			}
			m.jump(t.again, nil)
			return
		case labelled != (label != "") || labelled && t.node.First().Text() != label:
			continue
		}
		m.jump(t.exit, result)
		return
	}
	m.dead = true
}

// try lets a catch clause start from any state between the start and the end of the body.
func (m *Machine) try(n syntax.Node) {
	f, where := m.frame, m.Where
	catches := slices.DeleteFunc(slices.Collect(n.Children()), func(c syntax.Node) bool { return c.Kind() != syntax.CatchClause })
	finally := n.Child(syntax.FinallyClause).First()
	f.finally = append(f.finally, finally)
	end, thrown := m.junction(), m.junction()
	if len(catches) > 0 {
		m.pass(thrown, nil)
		m.handlers = append(m.handlers, thrown)
		m.Where.Caught = where.Caught || slices.ContainsFunc(catches, m.swallows)
		m.Where.Expected = where.Expected || slices.ContainsFunc(catches, func(c syntax.Node) bool { return m.swallows(c) && !m.catchesAll(c) })
	}
	for resource := range n.Field(syntax.AsResources).Children() {
		m.stmt(resource)
	}
	f.finally = append(f.finally, n.Field(syntax.AsResources))
	m.stmt(n.Field(syntax.AsBody))
	f.finally = f.finally[:len(f.finally)-1]
	m.stmt(n.Field(syntax.AsResources))
	if m.Where = where; len(catches) > 0 {
		m.handlers = m.handlers[:len(m.handlers)-1]
		m.pass(end, nil)
		m.meet(thrown, nil)
		m.Where.Conditional, m.Where.Handling = true, true
		m.Fork(len(catches), func(i int) Value { m.stmt(catches[i].Field(syntax.AsBody)); return nil })
		m.Where = where
		m.meet(end, nil)
	}
	f.finally = f.finally[:len(f.finally)-1]
	m.stmt(finally)
}

// swallows reports whether a catch clause may take a runtime exception and go on.
func (m *Machine) swallows(clause syntax.Node) bool {
	if clause.Field(syntax.AsBody).Last().Kind() == syntax.ThrowStatement {
		return false
	}
	for n := range clause.First().Child(syntax.CatchType).Children() {
		c := m.frame.unit.TypeAt(n).Decl()
		if c == nil || c.Is("java.lang.RuntimeException") != types.No || c.Name == "java.lang.Exception" || c.Name == "java.lang.Throwable" {
			return true
		}
	}
	return false
}

func (m *Machine) catchesAll(clause syntax.Node) bool {
	c := m.frame.unit.TypeAt(clause.First().Child(syntax.CatchType).Last()).Decl()
	return c == nil || c.Name == "java.lang.Exception" || c.Name == "java.lang.Throwable" || c.Name == "java.lang.RuntimeException"
}

// closeResources calls the close methods of the project's own resources.
func (m *Machine) closeResources(list syntax.Node) {
	for _, resource := range slices.Backward(slices.Collect(list.Children())) {
		name := resource.Field(syntax.AsName)
		if !name.Valid() {
			name = resource.First()
		}
		if o := AsObject(m.expr(name)); o != nil && o.Class.InSource() {
			m.dispatch(&Call{Node: resource, Unit: m.frame.unit, Name: "close", Class: o.Class, Recv: o})
		}
	}
}
