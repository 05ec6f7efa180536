package eval

import (
	"slices"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/java/types"
)

// Flavor tells apart the collections that only a factory method makes.
type Flavor uint8

// The flavors.
const (
	Plain Flavor = iota
	// FixedSize is from Arrays.asList.
	FixedSize
	// Singleton is from Collections.singletonList, emptyList and their kin.
	Singleton
	// Immutable is from List.of, Stream.toList and their kin.
	Immutable
	// Unmodifiable is from Collections.unmodifiableList and its kin, or one of Guava's immutable collections.
	Unmodifiable
	// Synchronized is from Collections.synchronizedList and its kin.
	Synchronized
	// View is from keySet, entrySet or subList.
	View
	// ValuesView is from Map.values.
	ValuesView
	// MapEntry is an element of an entrySet.
	MapEntry
)

const (
	collectionName = "java.util.Collection"
	mapName        = "java.util.Map"
)

var (
	adders   = words.Set("add addFirst addLast offer offerFirst offerLast push addElement addAll put putAll putIfAbsent setProperty computeIfAbsent compute merge")
	removers = words.Set("remove removeAll removeIf retainAll clear poll pollFirst pollLast pop removeFirst removeLast take drainTo pollFirstEntry pollLastEntry")
	setters  = words.Set("set sort replace replaceAll")
	readers  = words.Set("contains containsAll containsKey containsValue equals hashCode toString indexOf lastIndexOf stringPropertyNames")
)

// Grows reports whether the call adds to a collection or a map of the JDK.
func (c *Call) Grows() bool { return adders[c.Name] && c.On(collectionName, mapName) }

// Shrinks reports whether the call removes from a collection or a map of the JDK.
func (c *Call) Shrinks() bool { return removers[c.Name] && c.On(collectionName, mapName) }

// Removes reports whether a method with the name takes something out of a collection, a map or an iterator.
func Removes(method string) bool { return removers[method] }

func (m *Machine) flavored(c *Call, flavor Flavor) *Object {
	t := c.Type
	if t.Decl() == nil && c.Method != nil {
		t = c.Method.Result.Erasure()
	}
	o := m.listOf(New(t, c.Node), nil, c.Node)
	o.Flavor, o.MadeBy = flavor, c
	return o
}

// fill adds the arguments to a new collection: pairs to a map, else elements or one array of them.
func (m *Machine) fill(o *Object, c *Call) *Object {
	switch {
	case o.Class.Has(mapName):
		for i := 0; i+1 < len(c.Args); i += 2 {
			m.Put(o, c.Args[i], c.Args[i+1], c.Node)
		}
	case c.Method != nil && c.Method.Varargs() && !c.Spread && len(c.Args) == 1:
		m.AddAll(o, c.Args[0], c.Node)
	default:
		m.listOf(o, c.Args, c.Node)
	}
	return o
}

// collectionFactory models the static methods that make a collection.
func (m *Machine) collectionFactory(c *Call) Value {
	copied := func(flavor Flavor, from Value) *Object {
		o := m.flavored(c, flavor)
		m.AddAll(o, from, c.Node)
		return o
	}
	guava := c.In("com.google.common.collect.Immutable") && c.Type.Decl().Has(collectionName, mapName)
	switch owner, name := c.Owner(), c.Name; {
	case owner == "java.util.Arrays" && name == "asList":
		return m.fill(m.flavored(c, FixedSize), c)
	case owner == "java.util.Arrays" && (name == "fill" || name == "setAll") && AsObject(c.Arg(0)) != nil:
		m.SetContents(AsObject(c.Arg(0)), anyContents, c.Node)
	case owner == "java.util.List" || owner == "java.util.Set" || owner == mapName || guava:
		flavor := Immutable
		if guava {
			flavor = Unmodifiable
		}
		switch {
		case name == "of":
			return m.fill(m.flavored(c, flavor), c)
		case name == "copyOf" && c.Recv == nil:
			return copied(flavor, c.Arg(0))
		case name == "ofEntries", guava && name == "build":
			return copied(flavor, Unknown{})
		}
	case owner != "java.util.Collections" || !c.Method.Result.Decl().Has(collectionName, mapName) && name != "addAll":
	case strings.HasPrefix(name, "singleton") || name == "emptyList" || name == "emptySet" || name == "emptyMap":
		return m.fill(m.flavored(c, Singleton), c)
	case strings.HasPrefix(name, "unmodifiable"):
		return m.wrapping(copied(Unmodifiable, c.Arg(0)), c.Arg(0))
	case strings.HasPrefix(name, "synchronized"):
		return m.wrapping(copied(Synchronized, c.Arg(0)), c.Arg(0))
	case name == "addAll" && c.Spread && AsObject(c.Arg(0)) != nil:
		for _, item := range c.Args[1:] {
			m.collectionMethod(&Call{Node: c.Node, Unit: c.Unit, Name: "add", Class: c.Param(0).Decl(), Recv: c.Arg(0), Args: []Value{item}, Where: c.Where}, AsObject(c.Arg(0)))
		}
		return Unknown{}
	}
	return nil
}

// wrapping makes o refer to the collection behind it, which may still change.
func (m *Machine) wrapping(o *Object, backing Value) *Object {
	m.Attach(o, Key{Kind: HeldSlot}, backing, o.Site)
	m.SetContents(o, &Contents{Entries: o.Contents().Entries, Open: true}, o.Site)
	o.backing = AsObject(backing)
	return o
}

// Shown returns what a view or a wrapper shows now: the contents of the collection behind it. For any other object it is Contents.
func (o *Object) Shown() *Contents {
	if o.backing != nil && o.MadeBy.Name != "subList" {
		return o.backing.Shown()
	}
	return o.Contents()
}

// libraryConstant marks Collections.EMPTY_LIST and its kin.
func (m *Machine) libraryConstant(o *Object) {
	if o.Static.Owner.Name == "java.util.Collections" {
		o.Origin, o.Flavor, o.contents = Made, Singleton, NewCell(&Contents{})
	}
}

// collectionConstructor models `new ArrayList<>(..)` and its kin.
func (m *Machine) collectionConstructor(c *Call, o *Object) {
	m.Empty(o, c.Node)
	for i, arg := range c.Args {
		switch param := c.Param(i); {
		case param.Decl().Has("java.util.Comparator"):
			m.Attach(o, Key{Kind: HeldSlot}, arg, c.ArgNode(i))
		case param.Decl().Has(collectionName, mapName) || param == nil:
			m.AddAll(o, arg, c.Node)
		}
	}
}

// refuses reports whether a collection throws UnsupportedOperationException at the call, whatever it holds.
func (o *Object) refuses(c *Call) bool {
	switch o.Flavor {
	case Immutable, Unmodifiable:
		return adders[c.Name] || removers[c.Name] || setters[c.Name]
	case FixedSize, Singleton:
		if c.Name == "addAll" || c.Name == "putAll" {
			return AsObject(c.Arg(0)).Contents().Empty() != types.Yes
		}
		return adders[c.Name]
	default:
		return false
	}
}

// collectionMethod models a call on a collection or a map. It returns nil for one that it does not know.
func (m *Machine) collectionMethod(c *Call, o *Object) Value {
	if o.refuses(c) {
		if m.Hooks.Refused != nil {
			m.Hooks.Refused(c, o, c.among == nil || !slices.ContainsFunc(c.among.Of, func(v Value) bool {
				return AsObject(v) == nil || !AsObject(v).refuses(c)
			}))
		}
		return Unknown{}
	}
	if o.backing != nil && (c.Grows() || c.Shrinks() || setters[c.Name]) {
		m.blur(o.backing)
	}
	isMap, contents := o.Class.Has(mapName), o.Contents()
	switch name := c.Name; {
	case name == "addAll" || name == "putAll":
		m.AddAll(o, c.Arg(len(c.Args)-1), c.Node)
	case isMap && (name == "put" || name == "setProperty"):
		m.Put(o, c.Arg(0), c.Arg(1), c.Node)
	case isMap && name == "putIfAbsent":
		m.addEntry(o, Entry{Key: c.Arg(0), Value: c.Arg(1), Maybe: contents.Empty() != types.Yes, At: c.Node})
	case isMap && name == "computeIfAbsent" && AsObject(c.Arg(1)) != nil && AsObject(c.Arg(1)).Function != nil:
		result := NonNull(m.Lookup(o, c.Arg(0)))
		m.Maybe(func() {
			made := m.Apply(AsObject(c.Arg(1)), c.Node, c.Arg(0))
			m.Put(o, c.Arg(0), made, c.Node)
			result = m.Join(result, made)
		})
		return orUnknown(result)
	case !isMap && adders[name] && len(c.Args) == 1:
		m.Add(o, c.Arg(0), c.Node)
	case isMap && (name == "get" || name == "getProperty") && len(c.Args) == 1:
		return m.Lookup(o, c.Arg(0))
	case isMap && (name == "getOrDefault" || name == "getProperty"):
		return m.Join(NonNull(m.Lookup(o, c.Arg(0))), c.Arg(1))
	case name == "get" && len(c.Args) == 1:
		return m.element(o, c.Arg(0))
	case name == "set" && len(c.Args) == 2:
		m.store(o, c.Arg(0), c.Arg(1), c.Node)
	case isMap && name == "remove" && len(c.Args) == 1 && isConst(c.Arg(0)):
		removed := m.Lookup(o, c.Arg(0))
		m.SetContents(o, &Contents{Entries: slices.DeleteFunc(slices.Clone(contents.Entries), func(e Entry) bool { return e.Key == c.Arg(0) }), Open: contents.Open}, c.Node)
		return removed
	case name == "isEmpty":
		return fromAnswer(contents.Empty())
	case name == "size" && contents.Exact():
		return Const{int64(len(contents.Entries))}
	case name == "size" || readers[name]:
	case name == "replaceAll":
		m.loosen(o, false)
		m.SetContents(o, anyContents, c.Node)
		return nil
	case name == "clear":
		m.SetContents(o, &Contents{}, c.Node)
	case name == "forEach" && AsObject(c.Arg(0)) != nil && AsObject(c.Arg(0)).Function != nil:
		m.each(o, func(e Entry) {
			args := []Value{orUnknown(e.Key), e.Value}
			if !isMap {
				args = args[1:]
			}
			m.Apply(AsObject(c.Arg(0)), c.Node, args...)
		})
	case name == "keySet" || name == "values" || name == "entrySet" || name == "subList":
		return m.view(c, o)
	default:
		m.loosen(o, adders[name] || removers[name] || setters[name] || name == "load" || strings.HasSuffix(name, "terator"))
		return nil
	}
	return Unknown{}
}

// loosen accounts for a call that hands out the elements of o, and may change which ones it has.
func (m *Machine) loosen(o *Object, changes bool) {
	for _, e := range o.Contents().Entries {
		m.Escape(e.Value)
	}
	if changes {
		m.blur(o)
	}
}
