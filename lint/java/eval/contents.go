package eval

import (
	"slices"

	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// Contents is what an array, a collection or a map holds. It is immutable.
type Contents struct {
	Entries []Entry
	// Open reports that it may hold more, or in another order.
	Open bool
}

// Entry is an element, or with a Key an entry of a map.
type Entry struct {
	Key, Value Value
	// Maybe reports that it is there on some paths only.
	Maybe bool
	// At is the place that put it there.
	At syntax.Node
}

// maxEntries bounds Contents. What does not fit escapes.
const maxEntries = 100

var anyContents = &Contents{Open: true}

// Exact reports whether the entries are all there is, in order.
func (c *Contents) Exact() bool {
	return !c.Open && !slices.ContainsFunc(c.Entries, func(e Entry) bool { return e.Maybe })
}

// Empty says whether there is no entry.
func (c *Contents) Empty() types.Answer {
	switch {
	case slices.ContainsFunc(c.Entries, func(e Entry) bool { return !e.Maybe }):
		return types.No
	case c.Open || len(c.Entries) > 0:
		return types.Unknown
	}
	return types.Yes
}

// Contents returns what o holds. That of nil, or of an object whose filling was not seen, is open.
func (o *Object) Contents() *Contents {
	if o == nil || o.contents == nil || o.contents.value == nil {
		return anyContents
	}
	return o.contents.value.(*Contents)
}

// HasContents reports whether anything is known of what o holds.
func (o *Object) HasContents() bool { return o.contents != nil }

// Empty starts to follow what a new object holds, with nothing in it.
func (m *Machine) Empty(o *Object, at syntax.Node) {
	o.contents = &Cell{}
	m.Set(o.contents, &Contents{}, at)
}

// SetContents replaces what o holds.
func (m *Machine) SetContents(o *Object, c *Contents, at syntax.Node) {
	if o.contents == nil {
		o.contents = NewCell(anyContents)
	}
	m.Set(o.contents, c, at)
}

func (m *Machine) listOf(o *Object, items []Value, at syntax.Node) *Object {
	m.Empty(o, at)
	for _, item := range items {
		m.Add(o, item, at)
	}
	return o
}

func (m *Machine) appendEntry(o *Object, c *Contents, e Entry) {
	if len(c.Entries) >= maxEntries {
		m.Escape(e.Value)
		m.SetContents(o, &Contents{Entries: c.Entries, Open: true}, e.At)
		return
	}
	m.SetContents(o, &Contents{Entries: append(slices.Clip(c.Entries), e), Open: c.Open}, e.At)
}

// Add adds an element to a collection.
func (m *Machine) Add(o *Object, v Value, at syntax.Node) { m.addEntry(o, Entry{Value: v, At: at}) }

// Put sets a key of a map.
func (m *Machine) Put(o *Object, key, v Value, at syntax.Node) {
	m.addEntry(o, Entry{Key: key, Value: v, At: at})
}

// AddAll adds the entries of another collection or map.
func (m *Machine) AddAll(o *Object, from Value, at syntax.Node) {
	var joined Value
	for _, v := range Alternatives(from) {
		joined = m.Join(joined, AsObject(v).Contents())
	}
	for _, e := range joined.(*Contents).Entries {
		m.addEntry(o, e)
	}
	m.SetContents(o, &Contents{Entries: o.Contents().Entries, Open: o.Contents().Open || joined.(*Contents).Open}, at)
}

func (m *Machine) addEntry(o *Object, e Entry) {
	c := &Contents{Entries: slices.Clone(o.Contents().Entries), Open: o.Contents().Open}
	identity := e.Key
	if identity == nil && !o.Type.Is(types.Array) && !o.Class.Has("java.util.List", streamName, atomicReference) {
		identity = e.Value // a set holds equal elements once, and a queue in an order of its own
	}
	if _, known := identity.(Const); identity != nil {
		for i, old := range c.Entries {
			_, oldKnown := old.Key.(Const)
			switch {
			case known && (old.Key == identity || old.Key == nil && old.Value == identity):
				if e.Maybe {
					e.Value, e.Maybe = m.Join(old.Value, e.Value), old.Maybe
				}
				c.Entries[i] = e
				m.SetContents(o, c, e.At)
				return
			case e.Key != nil && (!known || !oldKnown): // the new entry may replace it
				c.Entries[i].Maybe = true
			}
		}
		c.Open = c.Open || !known && len(c.Entries) > 0
	}
	m.appendEntry(o, c, e)
}

// blur forgets which entries o has, after a change that was not followed.
func (m *Machine) blur(o *Object) {
	if o.Flavor == Singleton || o.Flavor == Immutable || o.contents == nil {
		return
	}
	if o.backing != nil && o.Flavor != Unmodifiable {
		m.blur(o.backing)
	}
	c := &Contents{Entries: slices.Clone(o.Contents().Entries), Open: true}
	for i := range c.Entries {
		c.Entries[i].Maybe = true
	}
	if !o.Contents().Open || !slices.Equal(c.Entries, o.Contents().Entries) {
		m.Set(o.contents, c, o.contents.At)
	}
}

// Lookup returns the value of a key in a map, which is Null where the key is missing.
func (m *Machine) Lookup(o *Object, key Value) Value {
	var found Value
	_, known := key.(Const)
	for _, e := range slices.Backward(o.Contents().Entries) {
		if _, entryKnown := e.Key.(Const); known && entryKnown && e.Key != key {
			continue
		}
		if found = m.Join(found, e.Value); known && e.Key == key && !e.Maybe {
			return found
		}
	}
	if o.Contents().Open {
		return m.Join(found, Unknown{})
	}
	return m.Join(found, Null{In: o})
}

// element returns an element of an array or a list.
func (m *Machine) element(list, index Value) Value {
	var found Value
	for _, v := range Alternatives(list) {
		c := AsObject(v).Contents()
		if i, ok := As[int64](index); ok && c.Exact() && i >= 0 && i < int64(len(c.Entries)) {
			found = m.Join(found, c.Entries[i].Value)
			continue
		}
		for _, e := range c.Entries {
			found = m.Join(found, e.Value)
		}
		if c.Open {
			found = m.Join(found, Unknown{})
		}
	}
	return orUnknown(found)
}

// store sets an element of an array or a list.
func (m *Machine) store(list, index, v Value, at syntax.Node) {
	if AsObject(list) == nil {
		m.Escape(v)
		m.Escape(list)
		return
	}
	o := AsObject(list)
	c := &Contents{Entries: slices.Clone(o.Contents().Entries), Open: o.Contents().Open}
	i, known := As[int64](index)
	if known && c.Exact() && i >= 0 && i < int64(len(c.Entries)) {
		c.Entries[i] = Entry{Value: v, At: at}
		m.SetContents(o, c, at)
		return
	}
	for j := range c.Entries {
		c.Entries[j].Maybe = true
	}
	c.Open = true
	m.appendEntry(o, c, Entry{Value: v, At: at})
}

func (m *Machine) joinContents(a, b *Contents) *Contents {
	joined := &Contents{Open: a.Open || b.Open}
	rest := slices.Clone(b.Entries)
	for _, e := range a.Entries {
		_, keyed := e.Key.(Const)
		i := slices.IndexFunc(rest, func(other Entry) bool { return other.Key == e.Key && (keyed || other.Value == e.Value) })
		if i < 0 {
			e.Maybe = true
		} else {
			joined.Open = joined.Open || i > 0 && !keyed
			e.Value, e.Maybe = m.Join(e.Value, rest[i].Value), e.Maybe || rest[i].Maybe
			rest = slices.Delete(rest, i, i+1)
		}
		joined.Entries = append(joined.Entries, e)
	}
	for _, e := range rest {
		if e.Maybe = true; len(joined.Entries) < maxEntries {
			joined.Entries = append(joined.Entries, e)
		} else {
			joined.Open, m.lost = true, append(m.lost, Objects(e.Value)...)
		}
	}
	if joined.Open == a.Open && slices.Equal(joined.Entries, a.Entries) {
		return a
	}
	return joined
}
