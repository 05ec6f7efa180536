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
func (m *Machine) Empty(o *Object, at syntax.Node) { m.listOf(o, nil, at) }

// SetContents replaces what o holds.
func (m *Machine) SetContents(o *Object, c *Contents, at syntax.Node) {
	if o.contents == nil {
		o.contents = NewCell(anyContents)
	}
	m.Set(o.contents, c, at)
}

func (m *Machine) listOf(o *Object, items []Value, at syntax.Node) *Object {
	o.contents = &Cell{}
	m.Set(o.contents, &Contents{Entries: make([]Entry, 0, min(len(items), maxEntries))}, at)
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
	// Contents that grow share their array, unless another path has used the next place in it.
	entries := c.Entries
	if n := len(entries); n < cap(entries) && (entries[:n+1][n].Value != nil || e.Value == nil) {
		entries = slices.Clip(entries)
	}
	m.SetContents(o, &Contents{Entries: append(entries, e), Open: c.Open}, e.At)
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
	c, shared := *o.Contents(), true
	replace := func(i int, e Entry) {
		if shared {
			c.Entries, shared = slices.Clone(c.Entries), false
		}
		c.Entries[i] = e
	}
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
				replace(i, e)
				m.SetContents(o, new(c), e.At)
				return
			case e.Key != nil && (!known || !oldKnown) && !old.Maybe: // the new entry may replace it
				old.Maybe = true
				replace(i, old)
			}
		}
		c.Open = c.Open || !known && len(c.Entries) > 0
	}
	m.appendEntry(o, &c, e)
}

// blur forgets which entries o has, after a change that was not followed.
func (m *Machine) blur(o *Object) {
	if o.Flavor == Singleton || o.Flavor == Immutable || o.contents == nil {
		return
	}
	if o.backing != nil && o.Flavor != Unmodifiable {
		m.blur(o.backing)
	}
	if c := o.Contents(); !c.Open || c.Empty() == types.No {
		m.Set(o.contents, c.blurred(), o.contents.At)
	}
}

// blurred returns open contents that may have any of the entries of c.
func (c *Contents) blurred() *Contents {
	entries := c.Entries
	if c.Empty() == types.No {
		entries = slices.Clone(entries)
		for i := range entries {
			entries[i].Maybe = true
		}
	}
	return &Contents{Entries: entries, Open: true}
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
	c := o.Contents()
	if i, known := As[int64](index); known && c.Exact() && i >= 0 && i < int64(len(c.Entries)) {
		entries := slices.Clone(c.Entries)
		entries[i] = Entry{Value: v, At: at}
		m.SetContents(o, &Contents{Entries: entries}, at)
		return
	}
	m.appendEntry(o, c.blurred(), Entry{Value: v, At: at})
}

func (m *Machine) joinContents(a, b *Contents) *Contents {
	entries, open := m.entries[:0], a.Open || b.Open
	// Most often b has begun as a, so that each entry of a is the first of b that is not yet matched.
	matched, first := append(make([]bool, 0, maxEntries), make([]bool, len(b.Entries))...), 0
	for _, e := range a.Entries {
		_, keyed := e.Key.(Const)
		i := first
		for i < len(b.Entries) && (matched[i] || b.Entries[i].Key != e.Key || !keyed && b.Entries[i].Value != e.Value) {
			i++
		}
		if i == len(b.Entries) {
			e.Maybe = true
		} else {
			open = open || i > first && !keyed
			e.Value, e.Maybe, matched[i] = m.Join(e.Value, b.Entries[i].Value), e.Maybe || b.Entries[i].Maybe, true
			for first < len(b.Entries) && matched[first] {
				first++
			}
		}
		entries = append(entries, e)
	}
	for i, e := range b.Entries {
		switch e.Maybe = true; {
		case matched[i]:
		case len(entries) < maxEntries:
			entries = append(entries, e)
		default:
			open, m.lost = true, appendObjects(m.lost, e.Value)
		}
	}
	switch m.entries = entries; {
	case open == a.Open && slices.Equal(entries, a.Entries):
		return a
	case slices.Equal(entries, b.Entries):
		return &Contents{Entries: b.Entries, Open: open}
	}
	return &Contents{Entries: slices.Clone(entries), Open: open}
}
