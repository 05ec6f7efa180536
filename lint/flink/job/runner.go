package job

import (
	"slices"

	"flinklint/lint/flink/closure"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

const (
	// taskSteps bounds one phase of one operator. Beyond it, calls have unknown effects.
	taskSteps = 6000
	// taskAside is the budget for a call from a function into another file.
	taskAside = 600
	// taskUnroll is the longest loop that is followed iteration by iteration in a task.
	taskUnroll = 3
	// maxAlike is the number of operators with one likeness that are run. More would show nothing new.
	maxAlike = 4
	// maxInstances bounds the objects of one operator, since writers and readers are made at run time.
	maxInstances = 32
)

// runner runs the tasks of a job. They share one machine, as they may share a TaskManager and its static fields.
type runner struct {
	*Job
	m       *eval.Machine
	current *Run
	nulls   int
	reads   map[StaticRead]bool
	alike   map[likeness]int
}

// likeness is what the operators that a helper or a loop makes have in common.
type likeness struct {
	site  syntax.Node
	class *types.Class
	keyed types.Answer
}

func newRunner(b *builder) *runner {
	r := &runner{Job: b.Job, reads: map[StaticRead]bool{}, alike: map[likeness]int{}}
	r.ran = map[*types.Method]bool{}
	r.m = eval.NewMachine(eval.Hooks{
		Call: r.call, Called: r.called, Escaped: r.escaped, Refused: r.refused, StaticRead: r.staticRead, TransientRead: r.transientRead,
		Entered: func(m *types.Method) { r.ran[m] = true; b.enter(m) }, Matters: r.declaresFunction,
	})
	if r.m.Unroll, r.m.Aside, r.taskSide = taskUnroll, taskAside, r.m; r.InTest() {
		r.m.Aside = testAside
	}
	return r
}

// declaresFunction reports whether a file holds the running function, or one of its superclasses.
func (r *runner) declaresFunction(u *types.Unit) bool {
	o := r.current.Object
	if o != nil && o.Function != nil {
		return o.Function.Unit == u
	}
	return o != nil && slices.ContainsFunc(o.Class.Ancestry(), func(c *types.Class) bool { return c.Unit == u })
}

// run starts every operator, and then passes records down the graph.
func (r *runner) run(ops []*Operator) {
	client := r.Types.Machine
	r.Types.Machine = r.m
	for _, op := range ops {
		r.m.Budget(taskSteps)
		r.start(op)
	}
	for _, op := range ops {
		r.m.Budget(taskSteps)
		r.process(op)
	}
	r.Types.Machine = client
}

func (r *runner) start(op *Operator) {
	if len(op.Functions) == 0 {
		return
	}
	op.Task = &Task{}
	key := likeness{op.Call.Node, nil, op.HasKey()}
	if o := eval.AsObject(op.Functions[0].Value); o != nil {
		key.class = o.Class
	}
	if r.alike[key]++; r.alike[key] > maxAlike {
		op.Task.Unseen = true
		return
	}
	for _, f := range op.Functions {
		r.current = &Run{Operator: op, Function: f, Name: "readObject", Phase: StartUp}
		r.deploy(op, f, closure.NewShipment(r.m), f.Value, true)
	}
	for _, in := range slices.Clone(op.Task.instances) {
		r.open(op, in)
	}
}

// deploy ships the project's objects in a function, looking into those of a library.
func (r *runner) deploy(op *Operator, f *Function, shipment *closure.Shipment, v eval.Value, direct bool) {
	alternatives := eval.Alternatives(v)
	for _, alternative := range alternatives {
		o := eval.AsObject(alternative)
		if o == nil || o.Origin == eval.Given && !o.Exact() || o.Function == nil && !o.Class.Complete() {
			op.Task.Unseen = true
		}
		if o == nil || len(op.Task.instances) >= maxInstances {
			continue
		}
		if o.Function != nil && !r.owns(o.Function.Unit) || o.Function == nil && o.Class.InSource() && !r.owns(o.Class.Unit) {
			op.Task.Unseen = true
		} else if o.Function != nil || o.Class.InSource() && o.Exact() {
			if shipped := eval.AsObject(shipment.Copy(o)); shipped != nil {
				op.Task.instances = append(op.Task.instances, &instance{function: f, object: shipped, direct: direct, maybe: len(alternatives) > 1})
			}
		}
		for _, part := range closure.Held(o) {
			r.deploy(op, f, shipment, part.Value, false)
		}
	}
}

func (r *runner) open(op *Operator, in *instance) {
	for _, method := range r.callbacks(in, StartUp) {
		r.m.Attempt(func() {
			made := r.invoke(op, in, method, StartUp, false)
			// A sink's writer, a source's reader or a watermark generator is called by Flink in turn.
			for _, o := range eval.Objects(made) {
				if (o.Function != nil || o.Class.InSource() && o.Exact()) && o != in.object && len(op.Task.instances) < maxInstances {
					child := &instance{function: in.function, object: o, maybe: in.maybe}
					op.Task.instances = append(op.Task.instances, child)
					r.open(op, child)
				}
			}
		})
	}
}

func (r *runner) process(op *Operator) {
	r.current = &Run{Operator: op, Phase: PerRecord}
	if op.Task != nil {
		each := func(phase Phase, run func(in *instance, method *types.Method)) {
			for _, in := range op.Task.instances {
				for _, method := range r.callbacks(in, phase) {
					run(in, method)
				}
			}
		}
		// The first record finds the fields as open() left them. Later ones find whatever any method leaves.
		mark := r.m.Mark()
		each(PerRecord, func(in *instance, method *types.Method) {
			r.m.Attempt(func() { r.invoke(op, in, method, PerRecord, false) })
		})
		r.m.Widen(mark)
		r.m.Repeat(func() {
			for _, phase := range []Phase{PerRecord, Snapshot} {
				each(phase, func(in *instance, method *types.Method) {
					r.m.Maybe(func() { r.invoke(op, in, method, phase, true) })
				})
			}
		})
		each(ShutDown, func(in *instance, method *types.Method) {
			r.m.Maybe(func() { r.invoke(op, in, method, ShutDown, false) })
		})
		r.excuseStartUp(op.Task)
		op.Task.LostReads = slices.DeleteFunc(op.Task.LostReads, func(read LostRead) bool { // the task sets it itself
			return read.slot.Value() != eval.Zero(read.Field) && eval.IsNull(read.slot.Value()) != types.Yes
		})
	}
	r.forward(op)
}

// excuseStartUp withdraws a null met at start-up if a callback that is not known by name sets the field:
// Flink may call that one first.
func (r *runner) excuseStartUp(task *Task) {
	for _, n := range task.Nulls {
		if n.Run.Phase != StartUp || n.Run.Method == nil {
			continue
		}
		for _, m := range n.Run.Object.Class.Callbacks() {
			if _, known := phases[m.Name]; !known && !takesFirst[m.Name] && !takesSecond[m.Name] && slices.Contains(assignedFields(m, map[*types.Method]bool{}), n.Null.Field) {
				n.Always = false
			}
		}
	}
}

// invoke makes one call from Flink into a function.
func (r *runner) invoke(op *Operator, in *instance, method *types.Method, phase Phase, again bool) eval.Value {
	run := &Run{Operator: op, Function: in.function, Object: in.object, Method: method, Phase: phase, Again: again}
	var params []*types.Type
	if f := in.object.Function; method != nil {
		run.Name, params = method.Name, method.Params
	} else if f.Method != nil {
		run.Name = f.Method.Name
		for i := range f.Method.Params {
			params = append(params, f.Param(i))
		}
	}
	r.current, op.Task.Runs = run, append(op.Task.Runs, run)
	where := r.m.Where
	r.m.Where = eval.Where{Deferred: in.maybe}
	pending := r.arguments(run, params, in.direct)
	var result eval.Value
	if method != nil {
		result = r.m.Invoke(in.object, method, run.Args...)
	} else {
		result = r.m.Apply(in.object, syntax.Node{}, run.Args...)
	}
	if !r.m.Ended() {
		if run.Result = result; in.direct {
			r.returned(run)
		}
		if pending != nil {
			run.Completes = pending.completed(in.object)
		}
	}
	for _, use := range r.m.NullUses()[r.nulls:] {
		if !use.Where.Deferred || in.maybe { // a callback finds the fields as they are when it runs, not as they are now
			op.Task.Nulls = append(op.Task.Nulls, Null{use, run})
		}
	}
	r.m.Where, r.nulls = where, len(r.m.NullUses())
	return run.Result
}

func (r *runner) staticRead(at syntax.Node, f *types.Field) {
	task := r.current.Operator.Task
	if read := (StaticRead{At: at, Field: f}); task != nil && !r.reads[read] && !r.m.Where.Initializing {
		r.reads[read] = true
		task.StaticReads = append(task.StaticReads, read)
	}
}

func (r *runner) transientRead(at syntax.Node, slot *eval.Slot) {
	task := r.current.Operator.Task
	if task == nil || slot == nil || r.current.Function == nil || slices.ContainsFunc(task.LostReads, func(old LostRead) bool { return old.slot == slot }) {
		return
	}
	for _, lost := range r.current.Function.Lost {
		if lost.Field == slot.Field {
			task.LostReads = append(task.LostReads, LostRead{At: at, Lost: lost, slot: slot})
		}
	}
}
