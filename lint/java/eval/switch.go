package eval

import (
	"slices"

	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

func (m *Machine) switchOn(n syntax.Node) Value {
	subject := m.use(m.expr(n.Field(syntax.AsCondition)), syntax.Node{})
	groups := slices.Collect(n.Field(syntax.AsBody).Children())
	entries, exhaustive := m.switchEntries(subject, groups)
	if !exhaustive && n.Parent().Kind() == syntax.Block || len(entries) == 0 {
		entries = append(entries, len(groups))
	}
	return m.leavable(n, func(t *target) {
		m.Fork(len(entries), func(i int) Value {
			for _, group := range groups[entries[i]:] {
				if last := group.Last(); group.Kind() == syntax.SwitchRule && last.Kind() == syntax.ExpressionStatement {
					m.jump(t.exit, m.expr(last.First()))
					break
				}
				for s := range group.Children() {
					m.stmt(s)
				}
				if group.Kind() == syntax.SwitchRule || m.dead {
					break
				}
			}
			return nil
		})
	})
}

// switchEntries returns the groups at which a switch may start. A label with no statement falls through to the next group.
func (m *Machine) switchEntries(subject Value, groups []syntax.Node) (entries []int, exhaustive bool) {
	fallback := -1
	for i, group := range groups {
		matches := types.No
		for label := range group.Children() {
			if label.Kind() != syntax.SwitchLabel {
				break
			}
			if !label.First().Valid() || label.Last().Text() == "default" {
				fallback = i
			}
			for c := range label.Children() {
				matches = matches.Or(m.matches(subject, c))
			}
		}
		if matches != types.No && (group.Last().Kind() != syntax.SwitchLabel || matches == types.Yes || i == len(groups)-1) {
			entries = append(entries, i)
		} else if matches != types.No {
			entries = append(entries, i+1)
		}
		if matches == types.Yes {
			return slices.Compact(entries), true
		}
	}
	if fallback >= 0 {
		entries = append(entries, fallback)
	}
	return slices.Compact(entries), fallback >= 0
}

func (m *Machine) matches(subject Value, label syntax.Node) types.Answer {
	if name, ok := EnumName(subject); ok && label.Kind() == syntax.Identifier {
		return types.Known(name == label.Text())
	}
	if _, known := subject.(Const); known && label.Kind() != syntax.Other {
		if c, ok := m.expr(label).(Const); ok {
			return types.Known(c == subject)
		}
	}
	return types.Unknown
}
