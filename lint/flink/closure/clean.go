package closure

import (
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/release"
)

// Clean does to v what Flink's closure cleaner does, and returns why that throws, or nil.
func (s *Serializer) Clean(m *eval.Machine, v eval.Value) *Failure {
	return (&cleaner{s, m, map[*eval.Object]bool{}}).value(v)
}

type cleaner struct {
	*Serializer
	machine *eval.Machine
	visited map[*eval.Object]bool
}

func (c *cleaner) value(v eval.Value) *Failure { return overAlternatives(c.machine.Now(v), c.object) }

func (c *cleaner) object(o *eval.Object) *Failure {
	if c.visited[o] {
		return nil
	}
	c.visited[o] = true
	// A serializable lambda has a writeReplace method, so this holds for it too.
	if o.Function != nil || o.Class.Has("java.io.Externalizable") || declared(o.Class, "writeObject") != nil || declared(o.Class, "writeReplace") != nil {
		return c.Check(c.machine.Path(), o)
	}
	before := c.Check(c.machine.Path(), o)
	if before == nil && c.Version >= release.V1_18 { // earlier releases clean even what already serializes
		return nil
	}
	var inside *Failure
	for _, slot := range o.Slots() {
		switch {
		case slot.Kind == eval.OuterSlot && slot.Inner == o.Class:
			c.clearOuter(o, slot, c.Version < release.V1_18 || c.machine.Path().Implies(before.When))
		case slot.Kind == eval.LocalSlot, slot.Field != nil && slot.Field.Owner == o.Class && !slot.Field.Transient():
			inside = worse(inside, c.value(visibleValue(slot)).behind(Link{o, slot.Key, slot.At}, paths.Always))
		}
	}
	for _, part := range Held(o) {
		if part.Handling != Hides {
			c.value(part.Value)
		}
	}
	return worse(c.Check(c.machine.Path(), o), inside)
}

// clearOuter nulls the reference to the enclosing instance, unless the class's own code reads it.
func (c *cleaner) clearOuter(o *eval.Object, slot *eval.Slot, surely bool) {
	switch captures := o.Class.Unit.Captures(o.Class.Decl); {
	case captures.Outer.Valid():
	case surely && !captures.Doubtful:
		c.machine.Set(&slot.Cell, eval.Null{OuterOf: o}, slot.At)
	default:
		c.machine.Set(&slot.Cell, eval.Unknown{}, slot.At)
	}
}
