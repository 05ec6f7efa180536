package eval

import (
	"slices"

	"flinklint/lint/java/types"
)

// library runs a call of code outside the project.
func (m *Machine) library(lent *Call) Value {
	c := new(*lent) // the models keep it
	c.Args, c.Where = slices.Clone(c.Args), m.Where
	if o := AsObject(c.Recv); c.Name == types.Constructor && o != nil {
		o.MadeBy = c
	}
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
		for _, method := range o.Class.Callbacks() {
			m.Maybe(func() {
				m.dispatch(&Call{Node: c.Node, Unit: c.Unit, Name: method.Name, Class: o.Class, Method: method, Recv: o})
			})
		}
	})
	m.Where.Deferred = before
}
