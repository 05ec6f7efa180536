package eval

import (
	"slices"

	"flinklint/lint/java/paths"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/limits"
)

// This file models what goes by equality: maps and sets.

// sameKey returns the paths on which a collection takes two keys for one. With a comparator of its own, or by identity, that is not known.
func (m *Machine) sameKey(o *Object, a, b Value) paths.Path {
	if a != b && o != nil && (o.Flavor == Plain && o.held() != nil || o.Is("java.util.IdentityHashMap")) {
		return m.Condition(nil)
	}
	return m.Equal(a, b)
}

// Find returns the value of a key in a map, or nil, and the paths on which the map has it. A key that the user may have
// given, on the command line or in the environment, is a setting.
func (m *Machine) Find(o *Object, key Value) (value Value, present paths.Path) {
	found := m.draft()
	contents := m.ContentsOf(o)
	present = paths.Never
	for key, when := range Cases(key) {
		if identity(key) == nil && len(contents.Entries) > limits.Max.Choices {
			has := when.And(m.Condition(derived(key)))
			found.add(m.anyEntry(contents).Value, has)
			present = present.Or(has)
			continue
		}
		for _, e := range slices.Backward(contents.Entries) {
			v, matches := m.match(o, e, key)
			matches = m.Simple(matches)
			found.add(v, when.And(matches))
			present, when = present.Or(when.And(matches)), when.Minus(matches)
			if !when.Possible() {
				break
			}
		}
	}
	m.steps += len(contents.Entries) / 8
	return m.finish(found), m.Simple(present)
}

// match returns the paths on which an entry has a key, and its value then. The key of an element is the element.
func (m *Machine) match(o *Object, e Entry, key Value) (Value, paths.Path) {
	own, rest := e.Key, e.Rest
	if own == nil {
		own = e.Value
	}
	if s := SymbolOf(own); rest == nil && s != nil && s.Cause == paths.SettingValue && isText(key) {
		rest = s
	}
	if rest == nil {
		return e.Value, e.When.And(m.sameKey(o, own, key))
	}
	asked := identity(key)
	if asked == nil && SymbolOf(key) == nil {
		return m.sample(e).Value, e.When.And(m.Condition(derived(key, Unknown{rest.Part()})))
	}
	if asked == nil {
		asked = SymbolOf(key)
	}
	name, named := asked.(string)
	setting := named && rest.Cause&(paths.Setting|paths.SettingValue) != 0
	has, _ := As[paths.Path](rest.ask(question{name: "has", a: asked}, func() Value {
		switch {
		case setting:
			return Const{m.setting(name, rest).given}
		case named && rest.Name != "":
			return Const{m.ConditionOf(rest.Cause, "`"+name+"` in "+rest.Name, rest.At)}
		}
		return Const{m.Condition(derived(key, Unknown{rest.Part()}))}
	}))
	value := rest.ask(question{name: "get", a: asked, b: e.Value}, func() Value {
		if setting && len(Objects(e.Value)) == 0 {
			return Unknown{m.setting(name, rest).value}
		}
		return m.sample(e).Value
	})
	if e.Rest != nil && rest.Cause == paths.Input {
		has = has.And(m.whenSome(rest))
	}
	return value, e.When.And(has)
}

// Lookup returns the value of a key in a map, which is Null where the key is missing.
func (m *Machine) Lookup(o *Object, key Value) Value {
	if o.Contents() == AnyContents {
		return Unknown{o.Symbol.Part()}
	}
	value, present := m.Find(o, key)
	return m.Now(m.Select(present, value, Null{In: o}))
}

// Put sets a key of a map.
func (m *Machine) Put(o *Object, key, v Value, at syntax.Node) {
	m.addEntry(o, Entry{Key: key, Value: v, At: at})
}

// Add adds an element to a collection.
func (m *Machine) Add(o *Object, v Value, at syntax.Node) { m.addEntry(o, Entry{Value: v, At: at}) }

// AddAll adds the entries of another collection or map.
func (m *Machine) AddAll(o *Object, from Value, at syntax.Node) {
	added := m.ContentsOf(from)
	if own := o.Contents(); len(own.Entries) == 0 && o.order() == byInsertion && (!o.Is(setName) || AsObject(from).Is(setName)) {
		m.SetContents(o, added, at)
		return
	}
	for _, e := range added.Entries {
		m.addEntry(o, e)
	}
	if c := o.Contents(); added.Unordered && len(added.Entries) > 1 && o.order() == byInsertion {
		m.SetContents(o, &Contents{Entries: c.Entries, Unordered: true}, at)
	}
}

func (m *Machine) addEntry(o *Object, e Entry) {
	c := *o.Contents()
	switch {
	case e.Rest != nil || e.Key == nil && !o.Is(setName):
		c.Entries = m.appendBounded(c.Entries, e)
	case e.Key == nil:
		for v, when := range Cases(e.Value) {
			c.Entries = m.insert(o, c.Entries, Entry{Value: v, When: e.When.And(when), At: e.At})
		}
	default:
		for key, when := range Cases(e.Key) {
			c.Entries = m.insert(o, c.Entries, Entry{Key: key, Value: On(when, e.Value), When: e.When.And(when), At: e.At})
		}
	}
	switch o.order() {
	case byKey:
		c = *m.sorted(&Contents{Entries: c.Entries}, Null{})
	case byNothing:
		c.Unordered = true
	default:
	}
	if !e.Sure() || e.Key != nil && identity(e.Key) == nil {
		c = *m.summarized(&c)
	}
	m.SetContents(o, &c, e.At)
	m.escapeOverflow()
}

// insert gives the entries with a key the new value, and adds one on the paths that have none.
func (m *Machine) insert(o *Object, entries []Entry, e Entry) []Entry {
	key, shared := e.Key, true
	if key == nil {
		key = e.Value
	}
	if identity(key) == nil && len(entries) > limits.Max.Choices { // it may be any of them
		e.Rest = derived(key)
		return m.appendBounded(entries, e)
	}
	absent, hidden := e.When, false
	m.steps += len(entries) / 8
	for i, old := range slices.Backward(entries) {
		own := old.Key
		if own == nil {
			own = old.Value
		}
		if s := SymbolOf(own); old.Rest != nil || s != nil && s.Cause == paths.SettingValue && own != key {
			hidden = true
			continue
		}
		if s := SymbolOf(key); s != nil && s.Cause == paths.SettingValue && own != key { // a later lookup asks for it by name
			continue
		}
		equal := e.When.And(m.sameKey(o, own, key))
		if !equal.Meets(old.When) {
			continue
		}
		if shared {
			entries, shared = slices.Clone(entries), false
		}
		if hidden { // what comes later might have the key too, and must not win
			entries[i].When = old.When.Minus(equal)
			continue
		}
		absent = absent.Minus(equal.And(old.When))
		if e.Key != nil {
			entries[i].Value, entries[i].At = m.Select(equal, e.Value, old.Value), e.At
		}
		if i == len(entries)-1 && own == key {
			entries[i].When, absent = old.When.Or(absent), paths.Never
		}
	}
	if !shared {
		entries = slices.DeleteFunc(entries, func(old Entry) bool { return !old.When.Possible() })
	}
	if !absent.Meets(m.path) {
		return entries
	}
	e.When = m.Simple(absent)
	return m.appendBounded(entries, e)
}

// Remove takes a key out of a map, or an element out of a set.
func (m *Machine) Remove(o *Object, key Value, at syntax.Node) {
	left, _ := m.without(m.ContentsOf(o), false, func(e Entry) paths.Path {
		if o.Is(collectionName) {
			return m.sameKey(o, e.Value, key)
		}
		return m.sameKey(o, orUnknown(e.Key), key)
	})
	m.SetContents(o, left, at)
}

// mapMethod models a call on a map. It returns nil for one that it does not know.
func (m *Machine) mapMethod(c *Call, o *Object) Value {
	key := c.Arg(0)
	update := func(v Value) Value {
		m.IfElse(When(v, isNull), func() Value { m.Remove(o, key, c.Node); return nil }, func() Value { m.Put(o, key, m.Now(v), c.Node); return nil })
		return v
	}
	// byOld runs one of two pieces of code, as the key has a value or not.
	byOld := func(absent func() Value, present func(old Value) Value) Value {
		old := m.Lookup(o, key)
		return m.IfElse(m.WhenNull(old), absent, func() Value { return present(m.Now(old)) })
	}
	keep := func(old Value) Value { return old }
	switch name, arity := c.Name, len(c.Args); {
	case name == "put" || name == "setProperty":
		var old Value = Unknown{}
		if !c.Discarded() {
			old = m.Lookup(o, key)
		}
		m.Put(o, key, c.Arg(1), c.Node)
		return old
	case (name == "get" || name == "getProperty") && arity == 1:
		return m.Lookup(o, key)
	case name == "getOrDefault" || name == "getProperty":
		value, present := m.Find(o, key)
		return m.Select(present, value, c.Arg(1))
	case name == "containsKey":
		_, present := m.Find(o, key)
		return Bool(present)
	case name == "containsValue":
		_, some := m.without(m.ContentsOf(o), false, func(e Entry) paths.Path { return m.Equal(e.Value, key) })
		return Bool(some)
	case name == "remove" && arity == 1:
		old := m.Lookup(o, key)
		m.Remove(o, key, c.Node)
		return old
	case name == "putIfAbsent":
		return byOld(func() Value { m.Put(o, key, c.Arg(1), c.Node); return Null{} }, keep)
	case name == "computeIfAbsent":
		return byOld(func() Value { return update(m.callArg(c, 1, key)) }, keep)
	case name == "computeIfPresent":
		return byOld(func() Value { return Null{} }, func(old Value) Value { return update(m.callArg(c, 1, key, old)) })
	case name == "compute":
		return update(m.callArg(c, 1, key, m.Lookup(o, key)))
	case name == "merge":
		return byOld(func() Value { return update(c.Arg(1)) }, func(old Value) Value { return update(m.callArg(c, 2, old, c.Arg(1))) })
	case name == "forEach":
		m.each(o, func(e Entry) { m.callArg(c, 0, orUnknown(e.Key), e.Value) })
		return Unknown{}
	case name == "keySet" || name == "values" || name == "entrySet" || name == "stringPropertyNames":
		return m.view(c, o)
	case name == "load" || name == "loadFromXML":
		m.SetContents(o, &Contents{Entries: append(slices.Clip(o.Contents().Entries), FileEntries(c.Node).Entries...), Unordered: true}, c.Node)
		return Unknown{}
	}
	return nil
}

// FileEntries returns the contents of a properties file. It may well set any key, so a default says nothing of what the job gets.
func FileEntries(at syntax.Node) *Contents {
	return OpenContents(&Symbol{Cause: paths.Gap, Name: "a properties file", At: at})
}

// order says how a collection iterates.
type order uint8

const (
	byInsertion order = iota
	byKey
	byNothing
)

func (o *Object) order() order {
	switch {
	case o.Class == nil || o.Is("java.util.List", "java.util.Deque") || !o.Is(collectionName, mapName):
		return byInsertion
	case o.Is("java.util.LinkedHashMap", "java.util.LinkedHashSet"):
		if o.MadeBy != nil && len(o.MadeBy.Args) == 3 { // by access
			return byNothing
		}
		return byInsertion
	case o.Is("java.util.SortedMap", "java.util.SortedSet", "java.util.EnumMap", "java.util.EnumSet") && o.held() == nil && o.Origin == Made:
		return byKey
	case o.Is("com.google.common.collect.ImmutableCollection", "com.google.common.collect.ImmutableMap", "java.util.concurrent.ConcurrentLinkedQueue"):
		return byInsertion
	}
	return byNothing
}

// naturalOrder compares two constants or enum constants.
func (m *Machine) naturalOrder(a, b Value) Value {
	if x, y := AsObject(a).enumConstant(), AsObject(b).enumConstant(); x != nil && y != nil && x.Owner.InSource() {
		return Int(ordinal(x) - ordinal(y))
	}
	x, knownX := As[string](a)
	y, knownY := As[string](b)
	switch {
	case knownX && knownY && isASCII(x+y):
		return Int(compareText(x, y))
	case knownX || knownY:
		return Unknown{derived(a, b)}
	}
	if _, number := floating(a); number && isConst(b) {
		return m.Select(m.less(a, b), Int(-1), m.Select(m.less(b, a), Int(1), zero))
	}
	if o := AsObject(a); o != nil && o.Class.InSource() && !o.Class.IsEnum() {
		if method := o.Class.Method("compareTo", 1); method != nil {
			return m.Invoke(o, method, b)
		}
	}
	return derived(a, b).As(types.Int, syntax.Node{})
}
