package eval

import (
	"slices"

	"flinklint/lint/java/types"
)

// A java.util.stream.Stream is modelled as a collection, and each step runs at once.

const streamName = "java.util.stream.Stream"

// streamCall models the calls that make a Stream from known elements, and its common steps. It returns nil for the others.
func (m *Machine) streamCall(c *Call, o *Object) Value {
	f := AsObject(c.Arg(0))
	switch name := c.Name; {
	case name == "of" && c.Owner() == streamName:
		return m.fill(m.emptyResult(c), c)
	case name == "stream" && c.Owner() == "java.util.Arrays" && len(c.Args) == 1 && c.Type.Named(streamName):
		return m.holding(c, f.Contents())
	case name == "stream" && o.Is(collectionName):
		return m.holding(c, o.Contents())
	case !o.Is(streamName) || o.contents == nil:
		return nil
	case name == "toList" || name == "collect" && collector(f, "toUnmodifiableList", "toUnmodifiableSet"):
		list := m.flavored(c, Immutable)
		m.AddAll(list, o, c.Node)
		return list
	case name == "collect" && collector(f, "toList", "toSet") && c.Type.Decl() != nil:
		list := m.emptyResult(c)
		m.AddAll(list, o, c.Node)
		return list
	case f == nil || f.Function == nil:
	case name == "forEach":
		m.each(o, func(e Entry) { m.Apply(f, c.Node, e.Value) })
		return Unknown{}
	case name == "map" || name == "filter":
		next := m.emptyResult(c)
		m.each(o, func(e Entry) {
			switch result := m.Apply(f, c.Node, e.Value); {
			case name == "map":
				m.Add(next, result, c.Node)
			case result != False:
				m.appendEntry(next, next.Contents(), Entry{Value: e.Value, Maybe: result != True, At: e.At})
			}
		})
		if name == "map" && !o.Contents().Exact() { // as many as before, however many that is
			m.SetContents(next, m.sameCount(o.Contents(), next.Contents()), c.Node)
		}
		return next
	}
	m.loosen(o, false)
	return nil
}

// sameCount gives the mapped elements of a stream whose elements were not followed one by one what is known of their number.
func (m *Machine) sameCount(before, after *Contents) *Contents {
	var some Value
	for _, e := range after.Entries {
		some = m.Join(some, e.Value)
	}
	if some == nil || len(before.Entries) == 0 {
		m.Escape(orUnknown(some))
		return anyContents
	}
	return &Contents{Entries: []Entry{{Value: some, Maybe: before.Empty() != types.No, At: after.Entries[0].At}}, Open: true}
}

func collector(o *Object, names ...string) bool {
	return o != nil && o.MadeBy != nil && o.MadeBy.Owner() == "java.util.stream.Collectors" && slices.Contains(names, o.MadeBy.Name)
}

// emptyResult returns the result of a call as an empty collection of the library's own.
func (m *Machine) emptyResult(c *Call) *Object {
	o := m.flavored(c, Plain)
	o.Origin = Returned
	return o
}

func (m *Machine) holding(c *Call, contents *Contents) *Object {
	o := m.emptyResult(c)
	m.SetContents(o, contents, c.Node)
	return o
}
