package eval

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"flinklint/lint/java/types"
)

// library runs a call of code outside the project.
func (m *Machine) library(c *Call) Value {
	c.Where = m.Where
	var result Value
	if m.Hooks.Call != nil {
		result = m.Hooks.Call(c)
	}
	if result == nil {
		result = m.jdk(c)
	}
	if result == nil {
		result = m.foreign(c)
	}
	m.noteNullTests(c, result)
	if c.Result = result; m.Hooks.Called != nil {
		m.Hooks.Called(c)
	}
	return result
}

// noteNullTests remembers each null that a library may be asked about, as in isBlank(s) or Optional.ofNullable(s):
// the answer is not known, and may well keep the code from using it.
func (m *Machine) noteNullTests(c *Call, result Value) {
	if isConst(result) || c.Type != nil && c.Type.Unboxed() != types.Boolean && c.Name != "ofNullable" && c.Name != "fromNullable" {
		return
	}
	for _, arg := range c.Args {
		if null, ok := arg.(Null); ok {
			m.tested[null] = true
		}
	}
}

// Returned is the result of a library call of which nothing but the type is known.
func (c *Call) Returned() Value {
	if c.Name == types.Constructor {
		return c.Recv
	}
	v := Any(c.Type, c.Node)
	if o := AsObject(v); o != nil {
		if o.MadeBy = c; c.Method != nil && !c.Method.Result.Is(types.Variable) { // else it hands back what it was given
			o.Origin = Returned
		}
	}
	return v
}

// foreign is a call with no model. A library that is known leaves the project's objects as they are.
func (m *Machine) foreign(c *Call) Value {
	known := c.Method != nil && !c.In("java.lang.reflect.")
	for i, arg := range c.Args {
		for _, o := range Objects(arg) {
			switch {
			case m.callBack(c, i, o) && (known || o.Function != nil):
			case !known || o.Data != nil && !c.In("java.lang.", "java.io.PrintStream", "org.slf4j."):
				m.Escape(o)
			case o.contents != nil && !c.Param(i).Named(types.ObjectName):
				m.loosen(o, c.In("java.util.Collections", "java.util.Arrays", "java.lang.System") || c.Name == "drainTo")
			case c.Param(i).Is(types.Variable) && o.Class.InSource():
				m.Escape(o) // it may come back, as from a cache
			}
		}
	}
	if o := AsObject(c.Recv); c.Name == "start" && o.Is("java.lang.Thread") && o.Class.InSource() {
		m.runCallbacks(c, o)
	}
	if !known && c.Recv != nil && c.Name != types.Constructor {
		m.Escape(c.Recv)
	}
	return c.Returned()
}

// callBack runs the code of an argument that a library may call, and reports whether it is one.
func (m *Machine) callBack(c *Call, i int, o *Object) bool {
	if param := c.Param(i).Decl(); o.Function == nil && (!o.Class.InSource() || !o.Class.IsAnonymous() && (param == nil || param.Name == types.ObjectName)) {
		return false
	}
	m.runCallbacks(c, o)
	return true
}

func (m *Machine) runCallbacks(c *Call, o *Object) {
	before := m.Where.Deferred
	// Collections, streams and Optional call back before they return, or before the terminal operation does.
	m.Where.Deferred = before || !c.On(collectionName, mapName, "java.lang.Iterable", "java.util.stream.BaseStream", "java.util.Optional", "java.util.Iterator")
	m.Maybe(func() {
		if o.Function != nil {
			m.Escape(m.Apply(o, c.Node))
			return
		}
		for _, method := range Callbacks(o.Class) {
			m.Maybe(func() {
				m.dispatch(&Call{Node: c.Node, Unit: c.Unit, Name: method.Name, Class: o.Class, Method: method, Recv: o})
			})
		}
	})
	m.Where.Deferred = before
}

// Callbacks returns the methods of a class that a library can call: those that override one of its own, Object's aside.
func Callbacks(class *types.Class) []*types.Method {
	var found []*types.Method
	for _, a := range class.Ancestry() {
		if !a.InSource() {
			continue
		}
		for _, method := range a.Methods() {
			if method.Name == types.Constructor || method.Static() || method.Private() || !method.Body().Valid() || class.Dispatch(method) != method {
				continue
			}
			declared := class.LibraryDeclaration(method)
			if declared != nil && declared.Owner.Name != types.ObjectName ||
				declared == nil && !class.AllMembersKnown() && a.Unit.Annotation(method.Decl, "java.lang.Override").Valid() {
				found = append(found, method)
			}
		}
	}
	return found
}

// jdk models the calls whose result or effect the machine knows. It returns nil for the others.
func (m *Machine) jdk(c *Call) Value {
	o := AsObject(c.Recv)
	if s, ok := As[string](c.Recv); ok {
		return stringMethod(s, c)
	}
	if c.Method == nil {
		return nil
	}
	if result := m.streamCall(c, o); result != nil {
		return result
	}
	if result := m.futureCall(c, o); result != nil {
		return result
	}
	switch owner := c.Owner(); {
	case owner == atomicReference && o != nil:
		return m.referenceMethod(c, o)
	case c.Name == types.Constructor:
		if c.In("java.util.") && c.On(collectionName, mapName) {
			m.collectionConstructor(c, o)
			return o
		}
		if strings.HasPrefix(owner, "java.util.AbstractMap$Simple") {
			m.listOf(o, c.Args, c.Node)
		}
		return nil
	case o != nil && o.Flavor == MapEntry:
		return m.entryMethod(c, o)
	case owner == "java.lang.System" && c.Name == "exit":
		m.dead = true
		return Unknown{}
	case (c.Name == "requireNonNull" || c.Name == "checkNotNull") && c.Recv == nil:
		return m.use(c.Arg(0), c.ArgNode(0))
	case owner == "java.util.Objects" && c.Name == "isNull":
		return fromAnswer(IsNull(c.Arg(0)))
	case owner == "java.util.Objects" && c.Name == "nonNull":
		return fromAnswer(IsNull(c.Arg(0)).Not())
	case owner == types.StringName && c.Name == "format":
		return format(c.Arg(0), c.Args[1:])
	case owner == types.StringName && c.Name == "valueOf", c.Name == "toString" && c.Recv == nil && c.In("java.lang.") && len(c.Args) == 1:
		arg, _ := c.Arg(0).(Const)
		return constant(types.Fold("+", "", arg.V, true))
	case c.Name == "valueOf" && len(c.Args) == 1 && c.Param(0).Is(types.Primitive) && c.Type.Unboxed() == c.Param(0):
		return c.Arg(0)
	case o == nil:
	case c.Name == "getClass" && o.Exact():
		literal := New(c.Type, c.Node)
		literal.Denotes = o.Class.Raw()
		return literal
	case o.Denotes.Decl() != nil && c.Name == "getSimpleName":
		return Const{o.Denotes.Class.Simple}
	case o.Denotes.Decl() != nil && c.Name == "getName" && !o.Denotes.Class.IsAnonymous():
		return Const{o.Denotes.Class.Name}
	case o.enumConstant() != nil && c.Name == "name":
		return Const{o.Static.Name}
	case c.In("java.") && o.Class.Has(collectionName, mapName):
		if result := m.collectionMethod(c, o); result != nil {
			return result
		}
	}
	return m.collectionFactory(c)
}

func stringMethod(s string, c *Call) Value {
	arg, hasArg := As[string](c.Arg(0))
	switch {
	case c.Name == "toString" || c.Name == "intern":
		return Const{s}
	case c.Name == "isEmpty":
		return Const{s == ""}
	case c.Name == "trim":
		return Const{strings.TrimSpace(s)}
	case c.Name == "toLowerCase":
		return Const{strings.ToLower(s)}
	case c.Name == "toUpperCase":
		return Const{strings.ToUpper(s)}
	case c.Name == "formatted":
		return format(Const{s}, c.Args)
	case c.Name == "equals" && hasArg:
		return Const{s == arg}
	case c.Name == "equalsIgnoreCase" && hasArg:
		return Const{strings.EqualFold(s, arg)}
	case c.Name == "concat" && hasArg:
		return constant(types.Fold("+", s, arg, true))
	}
	return nil
}

var conversion = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%.?`) })

// format is String.format, for patterns with nothing but %s and %d.
func format(pattern Value, args []Value) Value {
	text, exact := As[string](pattern)
	text = conversion().ReplaceAllStringFunc(text, func(verb string) string {
		if len(args) == 0 || verb != "%s" && verb != "%d" {
			exact = false
			return ""
		}
		arg, _ := args[0].(Const)
		piece := types.Fold("+", "", arg.V, true)
		args, exact = args[1:], exact && piece != nil
		return fmt.Sprint(piece)
	})
	if !exact {
		return Unknown{}
	}
	return constant(types.Fold("+", text, "", true))
}
