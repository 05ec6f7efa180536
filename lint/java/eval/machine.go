package eval

import (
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
	// Entered is told, at least once, of each method in source that runs.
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
	*scratch
	stamp    uint32
	lost     []*Object
	dead     bool
	handlers []*junction
	statics  statics
	tested   map[Null]bool
	nullUses []*NullUse
	nullAt   map[dereference]*NullUse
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
	return &Machine{Hooks: hooks, frame: &frame{}, scratch: scratches.Get().(*scratch), statics: newStatics(), nullAt: map[dereference]*NullUse{}, tested: map[Null]bool{}}
}

// Budget allows so many more steps. After those, calls are no longer followed: their effects are unknown.
func (m *Machine) Budget(steps int) {
	m.budget = m.steps + steps
	m.limit, m.Exhausted = m.budget, false
	clear(m.costs)
}

// Commit frees the history of the heap, once no branch is open any more.
func (m *Machine) Commit() {
	m.reset()
	scratches.Put(m.scratch)
	m.scratch = newScratch()
}

// Spend counts the work of a model against the budget.
func (m *Machine) Spend(steps int) { m.steps += steps }

func (m *Machine) spent() bool {
	m.Exhausted = m.Exhausted || m.steps > m.budget
	return m.steps > m.limit
}

// Ended reports whether every path has thrown or exited.
func (m *Machine) Ended() bool { return m.dead }

// admits reports whether a call of the code is to be followed.
func (m *Machine) admits(code syntax.Node) bool {
	active := 0
	for f := m.frame; f != nil; f = f.caller {
		if f.code == code && code.Valid() {
			active++
		}
	}
	m.TooDeep = m.TooDeep || m.frame.depth >= MaxDepth
	return !m.spent() && active < maxRecursion && m.frame.depth < MaxDepth
}

// cost is what the calls of one method have taken so far, with all that they call.
type cost struct{ calls, steps int }

func (m *Machine) costOf(method *types.Method) *cost {
	c := m.costs[method]
	if c == nil {
		c = new(cost)
		m.costs[method] = c
	}
	return c
}

func (m *Machine) worn(c *cost) bool {
	return m.Where.Conditional && c.calls >= wornCalls && c.steps > wornSteps
}
