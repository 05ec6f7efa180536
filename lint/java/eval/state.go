package eval

import (
	"slices"

	"flinklint/lint/java/syntax"
)

// There is one mutable heap. Every write goes on a trail, so that a branch can be undone, and where
// paths meet their writes are joined.

// Cell is a variable. The zero Cell does not exist yet on the current path: a path that never
// writes it adds nothing to a join.
type Cell struct {
	value Value
	// At is the place that last wrote it.
	At syntax.Node

	gone bool // a local of a call that has returned
	// stamp and index let a junction find the cell without a map.
	stamp uint32
	index int32
}

// NewCell returns a cell that holds v on every path, also on those that were left earlier.
func NewCell(v Value) *Cell { return &Cell{value: v} }

// Value returns what the cell holds at this point.
func (c *Cell) Value() Value {
	if c.value == nil {
		return Unknown{}
	}
	return c.value
}

// write is a cell with a value: on the trail the one before, in a path the one after.
type write struct {
	cell  *Cell
	value Value
	at    syntax.Node
}

// Set writes a cell on the current path.
func (m *Machine) Set(c *Cell, v Value, at syntax.Node) {
	m.trail = append(m.trail, write{c, c.value, c.At})
	c.value, c.At = v, at
}

func (m *Machine) rewind(mark int) {
	for i := len(m.trail) - 1; i >= mark; i-- {
		w := m.trail[i]
		w.cell.value, w.cell.At = w.value, w.at
	}
	m.trail, m.dead = m.trail[:mark], false
}

// junction is a point where paths meet, such as the end of an if or of a method.
type junction struct {
	mark int
	// joined holds each cell that some path so far has written, and paths counts those paths.
	joined []joinedWrite
	paths  int
	result Value
	// changed reports that the join gave a cell from before the junction a new kind of value.
	changed bool
}

type joinedWrite struct {
	write
	writers int
}

func (m *Machine) junction() *junction { return &junction{mark: len(m.trail)} }

// pass records that the current path may go to j.
func (m *Machine) pass(j *junction, result Value) {
	if m.dead {
		return
	}
	// The cells are stamped with where they are in j, and then again once this path's value is taken.
	if m.stamp += 2; j.joined == nil {
		j.joined = m.joinBuffer()
	}
	for i := range j.joined {
		j.joined[i].cell.stamp, j.joined[i].cell.index = m.stamp, int32(i)
	}
	for _, w := range m.trail[j.mark:] {
		switch c := w.cell; {
		case c.gone || c.stamp == m.stamp+1:
			continue
		case c.stamp == m.stamp:
			known := &j.joined[c.index]
			known.value = m.Join(known.value, c.value)
			known.writers++
		default:
			j.joined = append(j.joined, joinedWrite{write{c, c.value, c.At}, 1})
		}
		w.cell.stamp = m.stamp + 1
	}
	m.steps += (len(m.trail) - j.mark + len(j.joined)) / 8
	j.paths, j.result = j.paths+1, m.Join(j.result, result)
}

// jump ends the current path at j.
func (m *Machine) jump(j *junction, result Value) {
	m.pass(j, result)
	m.dead = true
}

// meet goes on from j, with the current path and all that went there. It returns their joined result.
func (m *Machine) meet(j *junction, result Value) Value {
	if j.paths == 0 {
		return orUnknown(result)
	}
	m.pass(j, result)
	m.rewind(j.mark)
	for _, w := range j.joined {
		before := w.cell.value
		if w.cell.gone {
			continue
		}
		if w.writers < j.paths {
			w.value = m.Join(before, w.value)
		}
		if w.value != before {
			j.changed = j.changed || before != nil && !covers(before, w.value)
			m.Set(w.cell, w.value, w.at)
		}
	}
	if j.joined != nil {
		m.joins, j.joined = append(m.joins, j.joined[:0]), nil
	}
	for len(m.lost) > 0 {
		o := m.lost[0]
		m.lost = m.lost[1:]
		m.Escape(o)
	}
	return orUnknown(j.result)
}

func orUnknown(v Value) Value {
	if v == nil {
		return Unknown{}
	}
	return v
}

// covers reports whether after holds nothing of a kind that before lacks. Objects from one site are of one kind.
func covers(before, after Value) bool {
	if contents, ok := before.(*Contents); ok {
		grown := after.(*Contents)
		return contents.Open && len(contents.Entries) > 0 || len(contents.Entries) == len(grown.Entries) && contents.Open == grown.Open
	}
	for _, v := range Alternatives(after) {
		if !slices.ContainsFunc(Alternatives(before), func(old Value) bool {
			a, b := AsObject(old), AsObject(v)
			return old == v || old == Unknown{} && b == nil || a != nil && b != nil && a.Site == b.Site
		}) {
			return false
		}
	}
	return true
}

// Fork runs each of n alternatives from the current state, and joins them.
func (m *Machine) Fork(n int, alternative func(i int) Value) Value {
	if n == 1 {
		return alternative(0)
	}
	j, where := m.junction(), m.Where
	m.Where.Conditional = true
	for i := range n - 1 {
		m.pass(j, alternative(i))
		m.rewind(j.mark)
	}
	result := m.meet(j, alternative(n-1))
	m.Where = where
	return result
}

// Maybe runs code that may or may not run. It reports whether that gave a variable a new kind of value.
func (m *Machine) Maybe(run func()) bool {
	if m.dead {
		return false
	}
	j, where := m.junction(), m.Where
	m.pass(j, nil)
	m.Where.Conditional = true
	run()
	m.Where = where
	m.meet(j, nil)
	return j.changed
}

// maxRounds bounds the passes over code that runs any number of times.
const maxRounds = 3

// Repeat runs code that may run any number of times, until it shows nothing new.
func (m *Machine) Repeat(run func()) {
	for round := 1; m.Maybe(run) && round < maxRounds && !m.spent(); {
		round++
	}
}

// Attempt runs code, and reports whether it can end normally. If not, what it did is undone.
func (m *Machine) Attempt(run func()) bool {
	mark := len(m.trail)
	if run(); !m.dead {
		return true
	}
	m.rewind(mark)
	return false
}

// Mark returns a point in the history of the heap, for Widen.
func (m *Machine) Mark() int { return len(m.trail) }

// Widen forgets the numbers that were written since a mark, as further runs of that code would change them.
func (m *Machine) Widen(mark int) {
	for _, w := range m.trail[mark:] {
		if c := w.cell; isScalar(c.value) && w.value != nil && c.value != True && c.value != False && !c.gone {
			m.Set(c, Unknown{}, c.At)
		}
	}
}

// timeless runs code whose writes hold on every path, such as the initialisation of a class.
func (m *Machine) timeless(run func()) {
	mark, where, handlers, dead := len(m.trail), m.Where, m.handlers, m.dead
	m.Where, m.handlers, m.dead = Where{Initializing: true}, nil, false
	run()
	m.trail, m.Where, m.handlers, m.dead = m.trail[:mark], where, handlers, dead
}
