package eval

import (
	"strings"

	"flinklint/lint/java/types"
)

// A java.util.stream.Stream is modelled as a collection, and each step runs at once. A CompletableFuture
// is modelled as a collection that may hold its result.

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
	case !o.Is(streamName):
		return nil
	case name == "toList":
		return m.collected(c, o, Immutable)
	case name == "collect" && len(c.Args) == 1:
		if result := m.collect(c, o, f); result != nil {
			return result
		}
	case o.contents == nil:
		return nil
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

// collect models the collectors that make a list or a set, and collectingAndThen around one.
func (m *Machine) collect(c *Call, stream, collector *Object) Value {
	if collector == nil || collector.MadeBy == nil || collector.MadeBy.Owner() != "java.util.stream.Collectors" {
		return nil
	}
	switch made := collector.MadeBy; made.Name {
	case "toUnmodifiableList", "toUnmodifiableSet":
		return m.collected(c, stream, Immutable)
	case "toUnmodifiableMap":
		m.loosen(stream, false)
		return m.collected(c, nil, Immutable)
	case "toList", "toSet":
		inner := *c
		inner.Type = c.Unit.Library("java.util." + strings.TrimPrefix(made.Name, "to")).With(c.Type.Arg(0))
		return m.collected(&inner, stream, Plain)
	case "collectingAndThen":
		if finisher := AsObject(made.Arg(1)); finisher != nil && finisher.Function != nil {
			return m.Apply(finisher, c.Node, orUnknown(m.collect(c, stream, AsObject(made.Arg(0)))))
		}
	}
	return nil
}

func (m *Machine) collected(c *Call, stream *Object, flavor Flavor) *Object {
	o := m.emptyResult(c)
	if flavor != Plain {
		o.Origin, o.Flavor = Made, flavor
	}
	m.AddAll(o, m.holding(c, stream.Contents()), c.Node)
	return o
}

// futureCall passes a value along the common stages of a CompletableFuture, each of which may run later, or never.
func (m *Machine) futureCall(c *Call, o *Object) Value {
	stage := AsObject(c.Arg(0))
	if c.Owner() != "java.util.concurrent.CompletableFuture" || stage == nil || stage.Function == nil {
		return nil
	}
	var args []Value
	switch strings.TrimSuffix(c.Name, "Async") {
	case "supply":
	case "thenApply", "thenAccept", "whenComplete", "handle":
		args = append(args, m.element(m.holding(c, o.Contents()), Unknown{}))
	default:
		return nil
	}
	next, before := m.holding(c, anyContents), m.Where.Deferred
	m.Where.Deferred = true
	m.Maybe(func() {
		if result := m.Apply(stage, c.Node, args...); !m.dead && c.Name != "whenComplete" {
			m.Add(next, result, c.Node)
		}
	})
	m.Where.Deferred = before
	return next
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
