package classfile

import "slices"

// Outline is what a method does with its own object and with its arguments: which of their methods it calls, which of
// its fields it touches, and what it hands to other code. It says nothing of the rest, and nothing of conditions.
type Outline struct {
	// Steps is in the order of the code.
	Steps []Step
	// Always holds the calls, on any object or class, that are not skipped unless an exception is thrown. They have no Args.
	Always []Step
	// Params counts the parameters in the descriptor.
	Params int
	// Result is what every return gives.
	Result Operand
	// Yields is the descriptor of the type that the last call declares, if its result is the only one that is returned.
	Yields string
}

// Operand is a value. The zero Operand is one that is not followed.
type Operand struct {
	Kind  OperandKind
	Index int
}

// OperandKind says where a value is from.
type OperandKind uint8

// The kinds of operand. The Index of a Param counts the parameters, and that of a Result the steps.
const (
	This OperandKind = iota + 1
	Param
	Result
)

// Action is what a step does.
type Action uint8

// The actions. Load and Store are on the method's own object.
const (
	Call Action = iota + 1
	Load
	Store
	// New makes an instance of Class.
	New
	// Defer makes a lambda that holds the method's own object, and runs the method that the step names.
	Defer
	// Leak hands its argument to other code.
	Leak
)

// Step is one thing that a method does.
type Step struct {
	Action Action
	// Class, Name and Descriptor are those of the method or the field. Special marks a call that no subclass overrides.
	Class, Name, Descriptor string
	Special                 bool
	// On is the receiver of a Call.
	On   Operand
	Args []Operand
	// Sure reports that it happens once whenever the method returns, and that no handler swallows what it throws.
	Sure bool
}

// Outline returns the outline of the code, or nil if there is no code or it cannot be followed.
func (c *Code) Outline() *Outline {
	if c == nil {
		return nil
	}
	code, handlers, ok := c.decode()
	if !ok {
		return nil
	}
	w := &walk{reader: reader{pool: c.class.pool, lambdas: c.class.lambdas}, locals: map[int]Operand{}, stores: map[int]int{}, arriving: map[int][]Operand{}, follows: true}
	w.bind(c, code)
	doubts, skipped := w.doubtfulRanges(code, handlers, true), w.doubtfulRanges(code, handlers, false)
	for _, in := range code {
		w.sure, w.always = !doubts[in.pc], !skipped[in.pc]
		w.arrive(in.pc)
		w.run(in)
		w.leave(in)
	}
	if len(slices.Compact(slices.Clone(w.returned))) == 1 {
		w.Result = w.returned[0]
	} else {
		w.leak(w.returned...)
	}
	if n := len(code); len(w.returned) == 1 && n > 1 && code[n-1].op == opAreturn && opVirtual <= code[n-2].op && code[n-2].op <= opInterface && w.arriving[code[n-1].pc] == nil {
		_, _, descriptor := w.reference(code[n-2].index())
		_, w.Yields = Params(descriptor)
	}
	if w.err != nil {
		return nil
	}
	return &w.Outline
}

// doubtfulRanges returns the places that may be skipped or repeated. With swallowed it adds those whose exceptions a handler swallows.
func (w *walk) doubtfulRanges(code []instruction, handlers []handler, swallowed bool) map[int]bool {
	// depth counts, at each place, the ranges that start there less those that end there.
	depth := map[int]int{}
	place := func(pc int) int {
		i, _ := slices.BinarySearchFunc(code, pc, func(in instruction, pc int) int { return in.pc - pc })
		return i
	}
	add := func(from, to int) { depth[from], depth[to] = depth[from]+1, depth[to]-1 }
	// exits holds, for each place, the next instruction that does not go on.
	exits := make([]int, len(code)+1)
	exits[len(code)] = len(code)
	for i, in := range slices.Backward(code) {
		exits[i] = exits[i+1]
		if in.ends() || w.endsProcess(in) {
			exits[i] = i
		}
		if in.returns() {
			add(i+1, len(code))
		}
		for _, target := range in.targets {
			if to := place(target); to > i {
				add(i+1, to)
			} else {
				add(to, i+1)
			}
		}
	}
	for _, h := range handlers {
		exit := exits[place(h.at)]
		add(place(h.at), exit)
		if swallowed && (exit == len(code) || code[exit].op != opThrow && !w.endsProcess(code[exit])) {
			add(place(h.from), max(place(h.to), place(h.from)))
		}
	}
	doubts, open := map[int]bool{}, 0
	for i, in := range code {
		open += depth[i]
		doubts[in.pc] = open > 0
	}
	return doubts
}

func (w *walk) endsProcess(in instruction) bool {
	if in.op != opStatic {
		return false
	}
	class, name, _ := w.reference(in.index())
	return class == "java/lang/System" && name == "exit"
}

// walk goes through the code once, and keeps track of the operands on the stack. A long and a double take two slots.
type walk struct {
	reader
	Outline
	stack []Operand
	// locals holds the variables that are assigned once, and stores counts the assignments of each.
	locals map[int]Operand
	stores map[int]int
	// arriving holds the stack that the jumps to a place bring.
	arriving map[int][]Operand
	returned []Operand
	// follows reports that the instruction before may go on to the one at hand.
	follows, sure, always bool
}

func (w *walk) bind(c *Code, code []instruction) {
	for _, in := range code {
		if in.op == opAstore {
			w.stores[in.local]++
		}
	}
	slot := 0
	declare := func(v Operand, size int) {
		w.stores[slot]++
		w.assign(slot, v)
		slot += size
	}
	if !c.static {
		declare(Operand{Kind: This}, 1)
	}
	params, _ := Params(c.descriptor)
	for i, p := range params {
		declare(Operand{Param, i}, slots(p))
	}
	w.Params = len(params)
}

func (w *walk) assign(local int, v Operand) {
	if w.stores[local] == 1 {
		w.locals[local] = v
	} else {
		w.leak(v)
	}
}

func (w *walk) arrive(pc int) {
	jumped, isTarget := w.arriving[pc]
	switch {
	case isTarget && w.follows:
		w.stack = w.merge(w.stack, jumped)
	case isTarget:
		w.stack = jumped
	case !w.follows: // a handler, which gets the exception
		w.stack = make([]Operand, 1)
	}
}

func (w *walk) leave(in instruction) {
	w.follows = !in.ends()
	for _, target := range in.targets {
		if before, known := w.arriving[target]; known {
			w.arriving[target] = w.merge(before, w.stack)
		} else {
			w.arriving[target] = slices.Clone(w.stack)
		}
	}
}

// merge gives up on the operands in which two stacks differ, and returns the first.
func (w *walk) merge(a, b []Operand) []Operand {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			w.leak(a[i], b[i])
			a[i] = Operand{}
		}
	}
	return a
}

// maxStack is far above real code, and bounds the copies that jumps make of the stack.
const maxStack = 256

func (w *walk) pop(n int) []Operand {
	if n > len(w.stack) || len(w.stack) > maxStack {
		w.fail(errTruncated)
		w.stack = nil
		return make([]Operand, n)
	}
	top := slices.Clone(w.stack[len(w.stack)-n:])
	w.stack = w.stack[:len(w.stack)-n]
	return top
}

// push puts a value of so many slots on the stack.
func (w *walk) push(v Operand, size int) {
	if size != 1 {
		v = Operand{}
	}
	w.stack = append(w.stack, slices.Repeat([]Operand{v}, size)...)
}

// popValue returns the operand of a value of a type.
func (w *walk) popValue(descriptor string) Operand {
	return append(w.pop(slots(descriptor)), Operand{})[0]
}

func (w *walk) step(s Step) Operand {
	s.Sure = w.sure
	w.Steps = append(w.Steps, s)
	return Operand{Result, len(w.Steps) - 1}
}

func (w *walk) leak(values ...Operand) {
	for _, v := range values {
		if v.Kind != 0 {
			w.step(Step{Action: Leak, Args: []Operand{v}})
		}
	}
}

func (w *walk) run(in instruction) {
	popped, pushed := int(pops[in.op]-'0'), int(pushes[in.op]-'0')
	switch op := in.op; {
	case op == opAload:
		w.push(w.locals[in.local], 1)
	case op == opAstore:
		w.assign(in.local, w.pop(1)[0])
	case op == opAreturn:
		w.returned = append(w.returned, w.pop(1)...)
	case opDup <= op && op <= opDup2X2:
		size := (op-opDup)/3 + 1
		top := w.pop(size)
		w.stack = append(w.stack, slices.Concat(top, w.pop((op-opDup)%3), top)...)
	case op == opSwap:
		pair := w.pop(2)
		w.stack = append(w.stack, pair[1], pair[0])
	case opGetStatic <= op && op <= opPutField:
		w.field(in)
	case opVirtual <= op && op <= opDynamic:
		w.call(in)
	case op == opNew:
		w.push(w.step(Step{Action: New, Class: w.className(in.index())}), 1)
	case op == opCheckCast:
	case op == opMultiArray:
		w.pop(int(in.operands[2]))
		w.push(Operand{}, 1)
	case op == opPop, op == opPop2, len(in.targets) > 0, opInstanceOf <= op && op <= opMonitorExit: // these only look
		w.pop(popped)
		w.push(Operand{}, pushed)
	default:
		w.leak(w.pop(popped)...)
		w.push(Operand{}, pushed)
	}
}

func (w *walk) field(in instruction) {
	s := Step{Action: Load}
	s.Class, s.Name, s.Descriptor = w.reference(in.index())
	if in.op == opPutStatic || in.op == opPutField {
		s.Action, s.Args = Store, []Operand{w.popValue(s.Descriptor)}
	}
	var owner, loaded Operand
	if in.op == opGetField || in.op == opPutField {
		owner = w.pop(1)[0]
	}
	if owner.Kind == This {
		loaded = w.step(s)
	} else {
		w.leak(append(s.Args, owner)...)
	}
	if s.Action == Load {
		w.push(loaded, slots(s.Descriptor))
	}
}

// readers are the classes that only read what they are given, and checks the methods that return their first argument.
var (
	readers = []string{"org/slf4j/Logger", "org/apache/logging/log4j/Logger", "java/lang/StringBuilder", "java/lang/String", "java/io/PrintStream"}
	checks  = []string{"requireNonNull", "checkNotNull"}
)

func (w *walk) call(in instruction) {
	s := Step{Action: Call, Special: in.op == opSpecial}
	s.Class, s.Name, s.Descriptor = w.reference(in.index())
	if w.always && in.op != opDynamic {
		w.Always = append(w.Always, s)
	}
	params, result := Params(s.Descriptor)
	s.Args = make([]Operand, len(params))
	for i, p := range slices.Backward(params) {
		s.Args[i] = w.popValue(p)
	}
	if in.op != opStatic && in.op != opDynamic {
		s.On = w.pop(1)[0]
	}
	var returned Operand
	switch {
	case in.op == opStatic && slices.Contains(checks, s.Name) && len(params) > 0:
		returned = s.Args[0]
	case slices.Contains(readers, s.Class) || s.Name == "makeConcatWithConstants":
	case s.On.Kind != 0:
		returned = w.step(s)
	case in.op == opDynamic && len(params) > 0 && s.Args[0].Kind == This && w.lambdaAt(in.index()) != 0:
		lambda := Step{Action: Defer}
		lambda.Class, lambda.Name, lambda.Descriptor = w.reference(w.lambdaAt(in.index()))
		w.step(lambda)
		w.leak(s.Args[1:]...)
	default:
		w.leak(s.Args...)
	}
	w.push(returned, slots(result))
}
