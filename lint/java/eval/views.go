package eval

import (
	"flinklint/lint/internal/words"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file models the objects that stand for a part of another: views, map entries and atomic references.

const atomicReference = "java.util.concurrent.atomic.AtomicReference"

// plainClasses are the collections whose views are neither serializable nor collections in their own right.
var plainClasses = words.Set("java.util.HashMap java.util.LinkedHashMap java.util.TreeMap java.util.EnumMap java.util.ArrayList java.util.LinkedList")

// view models keySet, values, entrySet and subList.
func (m *Machine) view(c *Call, of *Object) Value {
	if of.Origin != Made || !plainClasses[of.Class.Name] && (c.Name != "subList" || of.Flavor != FixedSize && of.Flavor != Immutable) {
		m.loosen(of, true)
		return nil
	}
	flavor := View
	if c.Name == "values" {
		flavor = ValuesView
	}
	o, contents := m.flavored(c, flavor), &Contents{Open: of.Contents().Open}
	for _, e := range of.Contents().Entries {
		switch c.Name {
		case "keySet":
			e.Value = e.Key
		case "entrySet":
			entry := New(c.Unit.Library(mapName+"$Entry").Raw(), c.Node)
			entry.Flavor, entry.MadeBy, entry.backing = MapEntry, c, of
			m.Empty(entry, c.Node)
			m.Put(entry, e.Key, e.Value, e.At)
			e.Value = entry
		}
		contents.Entries = append(contents.Entries, Entry{Value: e.Value, Maybe: e.Maybe || c.Name == "subList", At: e.At})
	}
	if to, known := As[int64](c.Arg(1)); c.Name == "subList" && known && to > 0 && c.Arg(0) == (Const{int64(0)}) { // or else subList has thrown
		contents.Entries = append(contents.Entries, Entry{Value: m.element(of, c.Arg(0)), At: c.Node})
		contents.Open = true
	}
	// A view that is kept also shows what is added later.
	contents.Open = contents.Open || c.Node.Role() != syntax.AsObject && c.Node.Parent().Kind() != syntax.EnhancedForStatement && c.Node.Parent().Kind() != syntax.ArgumentList
	m.SetContents(o, contents, c.Node)
	o.backing = of
	return o
}

// entryMethod models a call on an entry of a map.
func (m *Machine) entryMethod(c *Call, o *Object) Value {
	switch entries := o.Contents().Entries; {
	case len(entries) == 0:
	case c.Name == "getKey":
		return entries[0].Key
	case c.Name == "getValue" && !entries[0].Maybe:
		return entries[0].Value
	case c.Name == "setValue":
		m.blur(o)
		m.Escape(c.Arg(0))
	}
	return nil
}

// referenceMethod models an AtomicReference as a collection of at most one element.
func (m *Machine) referenceMethod(c *Call, o *Object) Value {
	switch {
	case c.Name == types.Constructor:
		return m.listOf(o, c.Args, c.Node)
	case c.Name == "get" && o.Contents().Empty() == types.Yes:
		return Null{In: o}
	case c.Name == "get" && o.Contents().Exact():
		return m.element(o, Const{int64(0)})
	case c.Name == "get":
		return m.Join(m.element(o, Unknown{}), Unknown{})
	case c.Name == "set":
		m.SetContents(o, &Contents{Entries: []Entry{{Value: c.Arg(0), At: c.Node}}}, c.Node)
		return Unknown{}
	}
	m.loosen(o, true)
	return nil
}
