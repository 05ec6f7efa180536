package eval

import (
	"slices"
	"strings"

	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// Call is one call, with its values.
type Call struct {
	Node syntax.Node
	Unit *types.Unit
	// Name is types.Constructor for a constructor, whose Recv is the new object.
	Name string
	// Class is where the method was looked up, and Method what was found. Either may be nil.
	Class  *types.Class
	Method *types.Method
	// Recv is nil for a static method.
	Recv Value
	// Args holds the arguments as written: Spread reports that the last ones are still to be packed into an array.
	Args   []Value
	Spread bool
	// Type is the static type of the result.
	Type   *types.Type
	Result Value
	Where  Where

	special, ambiguous bool
	argNodes           []syntax.Node
	// among is the Choice that Recv is one of.
	among Value
}

// Arg returns an argument, or an unknown value.
func (c *Call) Arg(i int) Value {
	if i < 0 || i >= len(c.Args) {
		return Unknown{}
	}
	return c.Args[i]
}

// ArgNode returns the expression of an argument, or else the call itself.
func (c *Call) ArgNode(i int) syntax.Node {
	if i < 0 || i >= len(c.argNodes) {
		return c.Node
	}
	return c.argNodes[i]
}

// Param returns the declared type of the parameter that takes an argument, or nil.
func (c *Call) Param(i int) *types.Type {
	if c.Spread && i >= len(c.Method.Params)-1 {
		return types.ElementOf(c.Method.Params[len(c.Method.Params)-1])
	}
	return c.Method.Param(i)
}

// On reports whether the call goes to one of the classes with these binary names, or to a subclass.
func (c *Call) On(classes ...string) bool {
	if o := AsObject(c.Recv); o != nil && o.Class.Has(classes...) {
		return true
	}
	return c.Class.Has(classes...)
}

// Owner returns the name of the class that declares the method or, if that is unknown, of Class.
func (c *Call) Owner() string {
	switch {
	case c.Method != nil:
		return c.Method.Owner.Name
	case c.Class != nil:
		return c.Class.Name
	}
	return ""
}

// In reports whether the owner's name starts with one of the prefixes.
func (c *Call) In(prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(c.Owner(), prefix) })
}

// NameNode returns the name of the method, or of the class after `new`.
func (c *Call) NameNode() syntax.Node {
	if name := c.Node.Field(syntax.AsName); name.Valid() {
		return name
	}
	return c.Node
}

// Discarded reports whether the call is a statement of its own, so that nothing takes its result.
func (c *Call) Discarded() bool {
	statement := c.Node.Parent()
	return statement.Kind() == syntax.ExpressionStatement && statement.Parent().Kind() != syntax.SwitchRule
}

// newCall evaluates the arguments of a resolved call.
func (m *Machine) newCall(resolved *types.Call, recv Value) *Call {
	c := &Call{
		Node: resolved.Node, Unit: m.frame.unit, Name: resolved.Name, Class: resolved.Class, Method: resolved.Method, Recv: recv,
		Spread: resolved.Spread, special: resolved.Special, ambiguous: resolved.Ambiguous, argNodes: resolved.Args,
	}
	c.Args = make([]Value, 0, len(resolved.Args))
	for i, n := range resolved.Args {
		v := m.expr(n)
		if c.Param(i).Is(types.Primitive) && !c.ambiguous {
			v = m.use(v, n)
		}
		c.Args = append(c.Args, v)
	}
	return c
}

func (m *Machine) invocation(n syntax.Node) Value {
	u, object := m.frame.unit, n.Field(syntax.AsObject)
	resolved := u.Call(n)
	var recv Value
	switch {
	case resolved.Via != nil:
		recv, object = m.instance(resolved.Via, n), syntax.Node{}
	case object.Valid() && u.Ref(object).Class == nil:
		recv = m.expr(object)
	case !object.Valid() && resolved.Class == nil: // inherited from a class that is not known
		recv = m.frame.this
	}
	c := m.newCall(resolved, nil)
	if recv != nil && (c.Method == nil || !c.Method.Static()) {
		c.Recv = m.use(recv, object)
	}
	if c.Type = u.TypeOf(n); m.dead {
		return Unknown{}
	}
	return typed(m.dispatch(c), c.Type, n)
}

// Invoke calls a method on behalf of a library. recv is nil for a static one.
func (m *Machine) Invoke(recv Value, method *types.Method, args ...Value) Value {
	return m.dispatch(&Call{Name: method.Name, Class: method.Owner, Method: method, Recv: recv, Args: args, Type: method.Result})
}

// Start runs a method of the project, with unknown arguments, on an instance of which it is not overridden.
func (m *Machine) Start(recv Value, method *types.Method) Value {
	return m.run(method, &Call{Name: method.Name, Class: method.Owner, Method: method, Recv: recv, Type: method.Result})
}

// dispatch finds the code that a call runs.
func (m *Machine) dispatch(c *Call) Value {
	if _, several := c.Recv.(*Choice); several && slices.ContainsFunc(Objects(c.Recv), (*Object).modelled) {
		receivers := Alternatives(c.Recv)
		return m.Fork(len(receivers), func(i int) Value {
			one := *c
			one.Recv, one.among = receivers[i], c.Recv
			return m.dispatch(&one)
		})
	}
	o := AsObject(c.Recv)
	if o != nil && c.Method == nil {
		c.resolveIn(o.Class)
	}
	method := c.Method
	if o != nil && o.Function != nil && (method == nil || method.Abstract()) {
		return m.Apply(o, c.Node, c.Args...)
	}
	if o != nil && o.Class.InSource() && method != nil && !c.special {
		m.load(o.Class)
		method = o.Class.Dispatch(method)
	}
	switch {
	case method == nil && !c.Class.InSource() || method != nil && !method.Owner.InSource():
		return m.library(c)
	case method == nil || c.ambiguous || method.Abstract() || c.Recv != nil && !c.special && mayBeOverridden(method, o):
		return m.unseen(c)
	}
	return m.run(method, c)
}

// modelled reports whether the machine itself knows what a call on o does.
func (o *Object) modelled() bool { return o.Function != nil || o.Class.InSource() || o.contents != nil }

// resolveIn looks the method up in the receiver's class, where the static type did not tell.
func (c *Call) resolveIn(class *types.Class) {
	for _, method := range class.Visible(c.Name) {
		if len(method.Params) == len(c.Args) {
			c.ambiguous = c.Method != nil
			c.Class, c.Method = class, method
		}
	}
}

func mayBeOverridden(method *types.Method, o *Object) bool {
	if o != nil && (o.Origin == Made || o.Exact()) || method.Private() {
		return false
	}
	class := method.Owner
	if o != nil && o.Class.Has(class.Name) {
		class = o.Class
	}
	return class.IsInterface() || class.IsEnum() && class.Decl.Valid() && hasConstantBody(class) || overriddenBelow(class, method)
}

func hasConstantBody(enum *types.Class) bool {
	return slices.ContainsFunc(enum.Fields(), func(f *types.Field) bool { return f.Decl.Field(syntax.AsBody).Valid() })
}

func overriddenBelow(class *types.Class, method *types.Method) bool {
	return slices.ContainsFunc(class.Subclasses(), func(sub *types.Class) bool {
		return sub.Dispatch(method) != method || overriddenBelow(sub, method)
	})
}

// unseen stands for a call of the project's code that is not followed.
func (m *Machine) unseen(c *Call) Value {
	m.Skipped = true
	m.escapeAll(c)
	if o := AsObject(c.Recv); c.Name == types.Constructor {
		for _, s := range o.slots {
			if s.Field != nil && c.Class.Has(s.Field.Owner.Name) {
				m.Set(&s.Cell, Any(s.Field.Type, c.Node), s.At)
			}
		}
	}
	return Any(c.Type, c.Node)
}

func (m *Machine) escapeAll(c *Call) {
	if c.Recv != nil {
		m.Escape(c.Recv)
	}
	for _, arg := range c.Args {
		m.Escape(arg)
	}
}

// packed returns the arguments with the varargs in their array.
func (m *Machine) packed(method *types.Method, c *Call) []Value {
	last := len(method.Params) - 1
	if !c.Spread || last < 0 || last > len(c.Args) {
		return c.Args
	}
	return append(slices.Clone(c.Args[:last]), m.listOf(New(method.Params[last], c.Node), c.Args[last:], c.Node))
}

// run runs a method or a constructor of the project.
func (m *Machine) run(method *types.Method, c *Call) (result Value) {
	if m.load(method.Owner); method.Name != types.Constructor && method.Generated != types.Written {
		return m.generated(method, c)
	}
	args, where, u := m.packed(method, c), m.Where, method.Owner.Unit
	m.Where.Synchronized = where.Synchronized || strings.Contains(method.Decl.Child(syntax.Modifiers).Text(), "synchronized")
	m.share(u, func() {
		if method.Decl.Valid() && !m.admits(method.Decl) {
			result = m.unseen(c)
			return
		}
		defer m.charge(method.Decl, m.steps)
		if m.Hooks.Entered != nil {
			m.Hooks.Entered(method)
		}
		result = m.enter(&frame{site: c.Node, code: method.Decl, unit: u, class: method.Owner, this: c.Recv}, func() Value {
			m.bind(u.Params(method.Decl), args)
			if method.Name == types.Constructor {
				return m.constructorBody(method, AsObject(c.Recv), args, c.Node)
			}
			return m.body(method.Body(), method.Body().First())
		})
	})
	m.Where = where
	return result
}

// share runs code with the whole budget if its file is of interest, else with a small share of it.
func (m *Machine) share(u *types.Unit, run func()) {
	limit := m.limit
	if m.limit = m.budget; !m.matters(u) {
		m.limit = min(limit, m.steps+m.Aside)
	}
	run()
	m.limit = limit
}

func (m *Machine) matters(u *types.Unit) bool { return m.Hooks.Matters == nil || m.Hooks.Matters(u) }

func (m *Machine) bind(params []*types.Local, args []Value) {
	for i, p := range params {
		if p != nil && i < len(args) {
			m.declare(p, args[i], p.Name)
		}
	}
}

// function evaluates a lambda or a method reference to an object that holds what it captures.
func (m *Machine) function(n syntax.Node) Value {
	u := m.frame.unit
	f := u.Function(n)
	o := New(f.Target, n)
	o.Function = f
	switch {
	case n.Kind() == syntax.LambdaExpression:
		if captures := m.capture(o, n); captures.Outer.Valid() {
			m.Attach(o, Key{Kind: ReceiverSlot}, orUnknown(m.frame.this), captures.Outer)
		}
	case f.Bound:
		m.Attach(o, Key{Kind: ReceiverSlot}, m.use(m.expr(n.First()), n.First()), n.First())
	case f.IsConstructor() && f.Qualifier.Decl().IsInner():
		m.Attach(o, Key{Kind: ReceiverSlot}, orUnknown(m.frame.this), n)
	}
	return o
}

func (m *Machine) capture(o *Object, decl syntax.Node) *types.Captures {
	captures := m.frame.unit.Captures(decl)
	for _, c := range captures.Locals {
		m.Attach(o, Key{Kind: LocalSlot, Local: c.Local}, m.local(c.Local).Value(), c.Use)
	}
	return captures
}

// Apply calls a lambda or a method reference. Missing arguments are unknown.
func (m *Machine) Apply(o *Object, site syntax.Node, args ...Value) Value {
	f := o.Function
	if !m.admits(f.Node) {
		return m.unseen(&Call{Node: site, Recv: o, Args: args})
	}
	running := &frame{site: site, code: f.Node, unit: f.Unit, class: f.Unit.ClassAround(f.Node), lambda: o}
	m.load(running.class)
	if s := o.Slot(Key{Kind: ReceiverSlot}); s != nil {
		running.this = s.Value()
	}
	return m.enter(running, func() Value {
		if f.Node.Kind() == syntax.MethodReference {
			return m.applyReference(f, running.this, args)
		}
		m.bind(f.Unit.Params(f.Node), args)
		body := f.Node.Field(syntax.AsBody)
		return m.body(body, body.First())
	})
}

func (m *Machine) applyReference(f *types.Function, bound Value, args []Value) Value {
	for args = slices.Clone(args); f.Method != nil && len(args) < len(f.Method.Params); {
		args = append(args, Any(f.Param(len(args)), f.Node))
	}
	c := &Call{Node: f.Node, Unit: f.Unit, Name: f.Name(), Class: f.Qualifier.Bound().Decl(), Method: f.Referred, Args: args, Spread: f.Spread}
	c.special = f.Node.First().Kind() == syntax.Super
	switch {
	case f.IsConstructor():
		c.Name, c.Type = types.Constructor, f.Qualifier
		return m.construct(c.Class, c, orUnknown(bound))
	case f.TakesReceiver() && len(args) > 0:
		c.Recv, c.Args = orUnknown(NonNull(args[0])), args[1:]
	case f.Bound:
		c.Recv = bound
	}
	if f.Referred != nil && !f.Referred.Result.Is(types.Variable) {
		c.Type = f.Referred.Result
	}
	return m.dispatch(c)
}
