package eval

import (
	"slices"

	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// Hooks lets a model give meaning to a library. Any of them may be nil.
type Hooks struct {
	// Call may model a call of a library. It returns nil to leave it to the machine.
	Call func(*Call) Value
	// Called is told of every call of a library, once its Result is set.
	Called func(*Call)
	// Escaped is told of an object that unseen code has got.
	Escaped func(*Object)
	// Refused is told of a change to a collection that does not allow it. Unless sure, the receiver may be another one.
	Refused func(c *Call, o *Object, sure bool)
	// StaticRead is told of each read of a static field in source.
	StaticRead func(syntax.Node, *types.Field)
	// TransientRead is told of each read of a transient field.
	TransientRead func(at syntax.Node, slot *Slot)
	// Entered is told of each method in source that runs.
	Entered func(*types.Method)
	// Matters returns false for a file of little interest, whose methods then get a small share of the budget.
	Matters func(*types.Unit) bool
}

// Where describes the circumstances in which the current code runs.
type Where struct {
	// Conditional is set inside a branch or loop that may not be taken.
	Conditional bool
	// Caught is set where a catch clause would swallow a runtime exception.
	Caught bool
	// Expected is set where that clause names a particular exception, and so is more than a catch-all.
	Expected bool
	// Handling is set inside a catch clause.
	Handling bool
	// Deferred is set in a callback that a library may run later, on another thread, or never.
	Deferred bool
	// Synchronized is set inside a synchronized block or method.
	Synchronized bool
	// Initializing is set while a class is initialised.
	Initializing bool
}

// Propagates reports whether a runtime exception thrown here surely reaches whoever started the code.
func (w Where) Propagates() bool { return !w.Caught && !w.Deferred }

// Machine is one Java virtual machine, abstractly: a heap, the static fields and a stack.
type Machine struct {
	Hooks Hooks
	Where Where
	// Unroll is the number of iterations of a loop that are followed one by one.
	Unroll int
	// Aside is the number of steps for a call of little interest, with all that it calls.
	Aside int
	// Skipped reports that some code of the project ran unseen.
	Skipped bool
	// Exhausted reports that the budget ran out in code of interest, and TooDeep that calls nested beyond MaxDepth.
	Exhausted, TooDeep bool

	steps, limit, budget int
	frame                *frame
	trail                []write
	stamp                uint32
	lost                 []*Object
	dead                 bool
	handlers             []*junction
	statics              statics
	costs                map[syntax.Node]cost
	tested               map[Null]bool
	nullUses             []*NullUse
	nullAt               map[dereference]*NullUse
}

// The bounds on a call. Real code nests far less.
const (
	// MaxDepth is the deepest stack of calls that is followed.
	MaxDepth     = 300
	maxRecursion = 2
	// Branches and loops within each other multiply the calls of a method. Once it has had this many
	// calls and steps, it is followed only where it surely runs.
	wornCalls, wornSteps = 4, 10_000
)

// NewMachine returns a machine with no class loaded. Give it a Budget before it runs.
func NewMachine(hooks Hooks) *Machine {
	return &Machine{Hooks: hooks, frame: &frame{}, statics: newStatics(), nullAt: map[dereference]*NullUse{}, tested: map[Null]bool{}}
}

// Budget allows so many more steps. After those, calls are no longer followed: their effects are unknown.
func (m *Machine) Budget(steps int) {
	m.budget = m.steps + steps
	m.limit, m.Exhausted, m.costs = m.budget, false, map[syntax.Node]cost{}
}

// Commit frees the history of the heap, once no branch is open any more.
func (m *Machine) Commit() { m.trail, m.costs = nil, map[syntax.Node]cost{} }

// Spend counts the work of a model against the budget.
func (m *Machine) Spend(steps int) { m.steps += steps }

func (m *Machine) spent() bool {
	m.Exhausted = m.Exhausted || m.steps > m.budget
	return m.steps > m.limit
}

// Ended reports whether every path has thrown or exited.
func (m *Machine) Ended() bool { return m.dead }

// frame is one running method, lambda or initializer.
type frame struct {
	caller *frame
	depth  int
	site   syntax.Node
	sites  []syntax.Node
	code   syntax.Node
	unit   *types.Unit
	class  *types.Class
	this   Value
	// lambda holds the captured variables while a lambda runs.
	lambda  *Object
	locals  map[*types.Local]*Cell
	exit    *junction
	targets []target
	finally []syntax.Node
}

// enter runs body in a new frame, and returns what that or its return statements give.
func (m *Machine) enter(f *frame, body func() Value) Value {
	f.caller, f.depth, f.exit = m.frame, m.frame.depth+1, m.junction()
	m.frame = f
	result := body()
	m.frame = f.caller
	for _, c := range f.locals {
		c.gone = true
	}
	result = m.meet(f.exit, result)
	if len(f.locals) > 0 && len(m.trail)-f.exit.mark <= shortTrail {
		m.trail = m.trail[:f.exit.mark+len(slices.DeleteFunc(m.trail[f.exit.mark:], func(w write) bool { return w.cell.gone }))]
	}
	return result
}

// shortTrail is the longest stretch of the trail from which a call clears its dead locals. Longer ones would be passed over by every caller.
const shortTrail = 64

// admits reports whether a call of the code is to be followed.
func (m *Machine) admits(code syntax.Node) bool {
	active := 0
	for f := m.frame; f != nil; f = f.caller {
		if f.code == code && code.Valid() {
			active++
		}
	}
	m.TooDeep = m.TooDeep || m.frame.depth >= MaxDepth
	cost := m.costs[code]
	worn := m.Where.Conditional && cost.calls >= wornCalls && cost.steps > wornSteps
	return !m.spent() && !worn && active < maxRecursion && m.frame.depth < MaxDepth
}

// cost is what the calls of one method have taken so far, with all that they call.
type cost struct{ calls, steps int }

func (m *Machine) charge(code syntax.Node, since int) {
	m.costs[code] = cost{m.costs[code].calls + 1, m.costs[code].steps + m.steps - since}
}

// Stack returns the calls that lead to the current code, outermost first.
func (m *Machine) Stack() []syntax.Node {
	return m.frame.stack()
}

func (f *frame) stack() []syntax.Node {
	if f.sites == nil && f.caller != nil {
		if f.sites = slices.Clip(f.caller.stack()); f.site.Valid() {
			f.sites = append(f.sites, f.site)
		}
	}
	return f.sites
}

// NullUse is a place that needs an object, and has been reached with nothing but null.
type NullUse struct {
	At    syntax.Node
	Null  Null
	Where Where
	Stack []syntax.Node
	// Always is false once the place has also been reached with something else.
	Always bool
}

// NullUses returns the places that were reached with null, in order.
func (m *Machine) NullUses() []*NullUse { return m.nullUses }

// use returns the non-null part of a value that is dereferenced or unboxed at n.
// The path goes on with an unknown value after a null, so that later faults still show.
func (m *Machine) use(v Value, n syntax.Node) Value { return m.useAs(v, dereference{at: n}) }

// dereference is a use of the value of a node or, with a class, of the instance of that class that the node implies.
type dereference struct {
	at    syntax.Node
	class *types.Class
}

func (m *Machine) useAs(v Value, d dereference) Value {
	n, usable, before := d.at, NonNull(v), m.nullAt[d]
	switch {
	case usable != nil && before != nil:
		before.Always = false
	case usable == nil && before == nil && !m.dead && n.Valid() && !m.tested[Alternatives(v)[0].(Null)]:
		m.nullAt[d] = &NullUse{At: n, Null: Alternatives(v)[0].(Null), Where: m.Where, Stack: m.Stack(), Always: true}
		m.nullUses = append(m.nullUses, m.nullAt[d])
	}
	return orUnknown(usable)
}

func (m *Machine) declare(l *types.Local, v Value, at syntax.Node) {
	if l == nil {
		return
	}
	if m.frame.locals == nil {
		m.frame.locals = map[*types.Local]*Cell{}
	}
	if old := m.frame.locals[l]; old != nil {
		old.gone = true
	}
	c := &Cell{}
	if m.frame.locals[l] = c; v != nil {
		m.Set(c, typed(v, l.Type(), at), at)
	}
}

// typed fits a value to the type of the place that holds it: one of unknown type gets that type, and a
// choice loses the objects that cannot be there, such as the other values of a map that it was cast from.
func typed(v Value, t *types.Type, at syntax.Node) Value {
	if choice, several := v.(*Choice); several && t.Decl() != nil && !t.Class.Missing {
		misfit := func(alternative Value) bool {
			o := AsObject(alternative)
			return o != nil && o.Origin == Made && o.Function == nil && o.Class.InSource() && o.Class.Is(t.Class.Name) == types.No
		}
		if slices.ContainsFunc(choice.Of, misfit) {
			v = orUnknown(choiceOf(slices.DeleteFunc(slices.Clone(choice.Of), misfit)))
		}
	}
	if v == (Unknown{}) {
		return Any(t, at)
	}
	return v
}

// local returns the cell of a variable of the running code, or of one that it has captured.
func (m *Machine) local(l *types.Local) *Cell {
	if c := m.frame.locals[l]; c != nil {
		return c
	}
	key := Key{Kind: LocalSlot, Local: l}
	if lambda := m.frame.lambda; lambda != nil && lambda.Slot(key) != nil {
		return &lambda.Slot(key).Cell
	}
	class := m.frame.class
	for o := AsObject(m.frame.this); o != nil && class != nil; class = class.Outer {
		if s := o.Slot(key); s != nil {
			return &s.Cell
		}
		o = AsObject(outerOf(o, class))
	}
	m.declare(l, nil, l.Name)
	m.frame.locals[l].value = Any(l.Type(), l.Name)
	return m.frame.locals[l]
}

func outerOf(o *Object, inner *types.Class) Value {
	if o != nil {
		if s := o.Slot(Key{Kind: OuterSlot, Inner: inner}); s != nil {
			return s.Value()
		}
	}
	return Any(inner.Outer.This(), inner.Decl)
}

// instance returns `class.this`.
func (m *Machine) instance(class *types.Class, at syntax.Node) Value {
	v := orUnknown(m.frame.this)
	for c := m.frame.class; c != class && c != nil && c.Outer != nil; c = c.Outer {
		v = m.useAs(outerOf(AsObject(v), c), dereference{at, c.Outer})
	}
	return v
}
