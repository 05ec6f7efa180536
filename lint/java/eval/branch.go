package eval

import (
	"flinklint/lint/java/paths"
	"flinklint/lint/java/syntax"
	"flinklint/lint/limits"
)

// This file runs code on a part of the current path.

// branch runs the side that a condition chooses, or both.
func (m *Machine) branch(condition syntax.Node, yes, no func() Value) Value {
	return m.IfElse(m.Holds(m.use(m.expr(condition), condition.Unwrap())), yes, no)
}

// IfElse runs yes on the paths of when and no on the others, and joins them.
func (m *Machine) IfElse(when paths.Path, yes, no func() Value) Value {
	whole := m.path
	if when.Depth() > limits.Max.Conditions {
		when = m.Simple(when.Within(whole))
	}
	part := whole.And(when)
	switch {
	case m.Ended():
		return Unknown{}
	case part == whole:
		return yes()
	case !part.Possible():
		return no()
	}
	j := m.junction()
	m.path = part
	m.pass(&j, yes())
	m.rewind(j.mark)
	m.path = whole.Minus(when)
	return m.meet(&j, no())
}

// If runs code on the paths of when.
func (m *Machine) If(when paths.Path, run func()) {
	m.IfElse(when, func() Value { run(); return nil }, func() Value { return nil })
}

// Maybe runs code that may or may not run, for all that is known.
func (m *Machine) Maybe(run func()) { m.If(m.Condition(nil), run) }

// fork runs each alternative on its paths, which exclude each other, and joins them. The last takes all that are left.
func (m *Machine) fork(whens []paths.Path, alternative func(i int) Value) Value {
	j, left := m.junction(), m.path
	for i, when := range whens[:len(whens)-1] {
		m.path, left = left.And(when), left.Minus(when)
		if !left.Possible() && !m.Ended() {
			return m.meet(&j, alternative(i))
		}
		if !m.Ended() {
			m.pass(&j, alternative(i))
			m.rewind(j.mark)
		}
	}
	m.path = left
	if m.Ended() {
		return Unknown{}
	}
	return m.meet(&j, alternative(len(whens)-1))
}

// Each runs code for each alternative of a value, on the paths on which it is that one.
func (m *Machine) Each(v Value, run func(Value) Value) Value {
	if c, several := v.(*Choice); several {
		return m.fork(c.When, func(i int) Value { return run(c.Of[i]) })
	}
	return run(v)
}

// Attempt runs code, and reports whether it can end normally. If not, what it did is undone.
func (m *Machine) Attempt(run func()) bool {
	mark, before := len(m.trail), m.control
	run()
	if !m.Ended() {
		return true
	}
	m.rewind(mark)
	m.control = before
	return false
}
