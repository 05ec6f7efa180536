package eval

import (
	"slices"

	"flinklint/lint/java/paths"
	"flinklint/lint/java/syntax"
)

// There is one mutable heap. Every write goes on a trail, so that a branch can be undone, and where
// paths meet each variable becomes a choice between what they have left in it.

// Cell is a variable. The zero Cell does not exist yet on the current path: a path that never
// writes it adds nothing to a join.
type Cell struct {
	value Value
	// At is the place that last wrote it.
	At syntax.Node

	gone bool // a local of a call that has returned
	// stamp lets a pass over the trail tell the cells that it has met without a map.
	stamp uint32
}

// NewCell returns a cell that holds v on every path, also on those that were left earlier.
func NewCell(v Value) *Cell { return &Cell{value: v} }

// Value returns what the cell holds at this point.
func (c *Cell) Value() Value { return orUnknown(c.value) }

// write is a cell with a value: on the trail the one before, in a junction the one after.
type write struct {
	cell  *Cell
	value Value
	at    syntax.Node
}

// Set writes a cell on the current path.
func (m *Machine) Set(c *Cell, v Value, at syntax.Node) {
	m.trail = append(m.trail, write{c, c.value, c.At})
	m.overwrite(c, v, at)
}

// SetOn writes a cell on some of the paths.
func (m *Machine) SetOn(when paths.Path, c *Cell, v Value, at syntax.Node) {
	m.Set(c, m.Select(when, v, c.value), at)
}

func (m *Machine) overwrite(c *Cell, v Value, at syntax.Node) {
	if m.catching > 0 {
		m.journal = append(m.journal, write{c, c.value, c.At})
	}
	c.value, c.At = v, at
}

func (m *Machine) rewind(mark int) {
	for i := len(m.trail) - 1; i >= mark; i-- {
		w := m.trail[i]
		m.overwrite(w.cell, w.value, w.at)
	}
	m.trail = m.trail[:mark]
}

// change is a cell that has been written, with its values before and after.
type change struct {
	write
	before Value
}

// changesSince lists the live cells that have another value than at a mark.
func (m *Machine) changesSince(mark int) []change { return slices.Clone(m.lendChanges(mark)) }

// lendChanges is changesSince, for a caller that runs no code while it uses the list.
func (m *Machine) lendChanges(mark int) []change {
	changes := m.changes[:0]
	m.stamp++
	for _, w := range m.trail[mark:] {
		if c := w.cell; !c.gone && c.stamp != m.stamp {
			c.stamp = m.stamp
			if c.value != w.value {
				changes = append(changes, change{write{c, c.value, c.At}, w.value})
			}
		}
	}
	m.steps, m.changes = m.steps+(len(m.trail)-mark)/8, changes
	return changes
}

// junction is a point where paths meet, such as the end of an if or of a method.
type junction struct {
	mark int
	// path holds the ways that have come so far, and joined each cell that one of them has written.
	path   paths.Path
	joined []write
	result Value
}

func (m *Machine) junction() junction { return junction{mark: len(m.trail), path: paths.Never} }

// pass records that the current path goes to j.
func (m *Machine) pass(j *junction, result Value) {
	if m.Ended() {
		return
	}
	first, all := !j.path.Possible(), j.path.Or(m.path)
	these := paths.Always
	if first {
		j.joined = m.joinBuffer()
	} else {
		these = m.Simple(m.path.Within(all))
	}
	m.stamp++
	for i := range j.joined {
		known := &j.joined[i]
		if c := known.cell; !c.gone {
			known.value, c.stamp = m.Select(these, c.value, known.value), m.stamp
		}
	}
	for _, w := range m.trail[j.mark:] {
		if c := w.cell; !c.gone && c.stamp != m.stamp {
			j.joined, c.stamp = append(j.joined, write{c, m.Select(these, c.value, w.value), c.At}), m.stamp
		}
	}
	m.steps += (len(m.trail) - j.mark + len(j.joined)) / 8
	j.path, j.result = all, m.Select(these, result, j.result)
}

// arrive ends the current path at j.
func (m *Machine) arrive(j *junction, result Value) {
	m.pass(j, result)
	m.path = paths.Never
}

// meet goes on from j, with the current path and all that went there. It returns their joined result.
func (m *Machine) meet(j *junction, result Value) Value {
	if !j.path.Possible() {
		return orUnknown(result)
	}
	m.pass(j, result)
	m.rewind(j.mark)
	for _, w := range j.joined {
		if !w.cell.gone && w.value != w.cell.value {
			m.Set(w.cell, w.value, w.at)
		}
	}
	m.path, m.joins = j.path, append(m.joins, j.joined[:0])
	j.joined = nil
	m.escapeOverflow()
	return orUnknown(j.result)
}

// untrailed runs code whose writes hold on every path, such as the initialisation of a class.
func (m *Machine) untrailed(run func()) {
	mark, before := len(m.trail), m.control
	m.control = control{Context: Context{Initializing: true}, raised: paths.Never}
	run()
	m.trail, m.control = m.trail[:mark], before
}
