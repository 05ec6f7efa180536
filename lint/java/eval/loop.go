package eval

import (
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// iterate runs the body of the innermost loop once.
func (m *Machine) iterate(body syntax.Node) {
	i, again := len(m.frame.targets)-1, m.junction()
	m.frame.targets[i].again = again
	m.stmt(body)
	m.meet(again, nil)
}

func (m *Machine) loop(n syntax.Node) {
	condition := n.Field(syntax.AsCondition)
	each := func(role syntax.Role) {
		for c := range n.Children() {
			if c.Role() == role && c.Kind() == syntax.LocalVariableDeclaration {
				m.stmt(c)
			} else if c.Role() == role {
				m.expr(c)
			}
		}
	}
	once := func() {
		m.iterate(n.Field(syntax.AsBody))
		each(syntax.AsUpdate)
	}
	each(syntax.AsInit)
	m.leavable(n, func(t *target) {
		test := func() types.Answer {
			holds := types.Yes
			if condition.Valid() {
				holds = Truth(m.expr(condition))
			}
			if holds != types.Yes {
				m.pass(t.exit, nil)
			}
			m.dead = m.dead || holds == types.No
			return holds
		}
		if n.Kind() == syntax.DoStatement {
			once()
		}
		// A loop that counts is followed while its condition is known.
		for i := 0; n.Field(syntax.AsUpdate).Valid() && i <= m.Unroll && !m.dead && !m.spent() && test() == types.Yes; i++ {
			once()
		}
		m.Repeat(func() {
			if test(); !m.dead {
				m.assume(condition, true)
				once()
			}
		})
		if m.dead {
			return
		}
		// More iterations than were followed may change a condition, unless it is written as a constant.
		if condition.Valid() && condition.Unwrap().Kind() != syntax.True {
			m.pass(t.exit, nil)
		}
		m.dead = true
	})
}

func (m *Machine) forEach(n syntax.Node) {
	over := n.Field(syntax.AsValue)
	variable := m.frame.unit.LocalAt(n.Field(syntax.AsName))
	items := m.use(m.expr(over), over)
	m.leavable(n, func(*target) {
		m.each(items, func(e Entry) {
			m.declare(variable, e.Value, n.Field(syntax.AsName))
			m.iterate(n.Field(syntax.AsBody))
		})
	})
}

// each visits the entries of a collection: one by one if they are few and known, else any of them any number of times.
func (m *Machine) each(collection Value, visit func(Entry)) {
	var contents Value
	for _, v := range Alternatives(collection) {
		contents = m.Join(contents, AsObject(v).Contents())
	}
	c := contents.(*Contents)
	if c.Exact() && len(c.Entries) <= m.Unroll && !m.spent() {
		for _, e := range c.Entries {
			if !m.dead {
				visit(e)
			}
		}
		return
	}
	var some Entry
	if c.Open {
		some = Entry{Key: Unknown{}, Value: Unknown{}}
	}
	for _, e := range c.Entries {
		some.Key, some.Value = m.Join(some.Key, e.Key), m.Join(some.Value, e.Value)
	}
	if some.Value != nil {
		m.Repeat(func() { visit(some) })
	}
}
