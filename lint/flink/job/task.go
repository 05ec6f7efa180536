package job

import (
	"cmp"
	"slices"

	"flinklint/lint/flink/closure"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// Phase says when a function's code runs in a task.
type Phase uint8

// The phases.
const (
	// StartUp is readObject, initializeState and open.
	StartUp Phase = iota + 1
	// PerRecord is whatever runs for each record, window or timer, and the loop of a source.
	PerRecord
	// Snapshot is at a checkpoint.
	Snapshot
	// ShutDown is close, finish and cancel.
	ShutDown
)

// Task is what the functions of an operator do on the cluster.
type Task struct {
	// Runs holds each call that Flink makes into the functions. Per-record methods run several times,
	// so that what one record leaves behind shows for the next.
	Runs []*Run
	// Calls holds the calls of libraries, in order.
	Calls []*Call
	// Nulls holds the places that were reached with null.
	Nulls []Null
	// StaticReads holds the first read at each place of a static field that is not a constant.
	StaticReads []StaticRead
	// LostReads holds the first read of each transient field whose value stayed on the client.
	LostReads []LostRead
	States    []*State
	// Timers holds the calls that set or delete a timer.
	Timers []*Call
	// Tags holds the tags that it emits to. A nil is one that is not known.
	Tags []*Tag
	// Stamps reports that it emits a record with a timestamp of its own, and Watermarks that it emits a watermark.
	Stamps, Watermarks bool
	// Unseen reports that a function is not known, or that it handed its context, collector or self to unseen code.
	Unseen bool
	// Objects holds the task's copies of the project's functions, and of the functions that those of a library hold.
	Objects []*eval.Object

	// EarlyNulls holds the places that get a null field if their callback comes before the first record.
	EarlyNulls []Null
	// EmptyUses holds the places that need an object, and get Flink's null for something that is not there.
	EmptyUses []EmptyUse
	// NullOutputs holds the nulls that it hands to Flink where Flink takes none.
	NullOutputs []NullOutput
	// Namesakes holds the calls that ask for a keyed state by a name that another descriptor has taken.
	Namesakes []Namesake
	// Carried holds the fields through which one record decides the output for the next.
	Carried []CarriedField
	// Rekeys is the assignment by which a key selector gives its record another key for the next call.
	Rekeys syntax.Node
}

// Unreached returns the calls in a file, of methods with the names, that the task was not seen to make: code that this job
// leaves off, or that only a thread runs.
func (t *Task) Unreached(u *types.Unit, names func(string) bool) (calls []syntax.Node) {
	u.Syntax().Root().Walk(func(n syntax.Node) bool {
		if n.Kind() == syntax.MethodInvocation && names(n.Name()) && !slices.ContainsFunc(t.Calls, func(c *Call) bool { return c.Node == n }) {
			calls = append(calls, n)
		}
		return true
	})
	return calls
}

// Run is one call from Flink into a function.
type Run struct {
	Operator *Operator
	// Function is the operator's, and Object the task's copy of it or of something that it holds.
	Function *Function
	Object   *eval.Object
	// Name is that of the method. Method is nil for a lambda or a method reference.
	Name   string
	Method *types.Method
	Phase  Phase
	// Again is false for the first record. Code that runs with it is not a lazy initialisation.
	Again bool
	Args  []eval.Value
	// Path holds the ways on which it is made, and AnyRecord those on which nothing is known of its record.
	Path, AnyRecord paths.Path
	// NewKey holds the paths on which all keyed state is empty when it starts.
	NewKey paths.Path
	// Result is nil if every path throws.
	Result eval.Value
	// Completes says, of a run that is given a ResultFuture, whether each path that returns has completed it
	// or handed it on: Yes for all, No for none.
	Completes types.Answer
}

// At returns the name of the method, or the lambda.
func (r *Run) At() syntax.Node {
	if r.Method != nil {
		return cmp.Or(r.Method.Decl.Field(syntax.AsName), r.Function.At) // one in a jar has no place
	}
	return r.Object.Site
}

// Call is a call of a library in a task.
type Call struct {
	*eval.Call
	Run *Run
	// Stack holds the calls that lead from the function's method to it, outermost first.
	Stack []syntax.Node
}

// Null is a place that needs an object, and got null.
type Null struct {
	*eval.NullUse
	Run *Run
}

// StaticRead is a read of a static field.
type StaticRead struct {
	At    syntax.Node
	Field *types.Field
}

// LostRead is a read of a transient field that the client gave a value and the task never does.
type LostRead struct {
	At syntax.Node
	closure.Lost
	// Copy is the field of the task's object.
	Copy *eval.Slot
}

// NoTimestamp reports whether the null is the timestamp of a record that has none.
func (n Null) NoTimestamp() bool { return n.Null == NoTimestamp }

// NoTimestamp is the timestamp of a record that has none.
var NoTimestamp = eval.Null{In: new(eval.Object)}

// State is one piece of state that a task asks Flink for.
type State struct {
	// Descriptor is nil if it is not known.
	Descriptor *Descriptor
	// Opened is the first call that asks for it, such as getState.
	Opened *Call
	// Path holds the ways on which any call does.
	Path paths.Path
	// Keyed is false for operator and broadcast state. Broadcast tells those apart.
	Keyed, Broadcast bool
	// Reads, Writes and Clears hold the calls on it.
	Reads, Writes, Clears []*Call
	// Escaped reports that unseen code has had it.
	Escaped bool
	// OneEntry reports a map whose only key is that of the stream. It is worked out for one that is changed in a loop over it.
	OneEntry bool
}

// Namesake is a call that asks for a keyed state with another descriptor than the first call had.
type Namesake struct {
	State      *State
	Call       *eval.Call
	Descriptor *Descriptor
}

// CarriedField is a field of a function that takes something from one record, and bears on the output for later ones.
type CarriedField struct {
	Field  *types.Field
	Object *eval.Object
	// Written is where a record changes it, and Used the output or the timer that it decides.
	Written, Used syntax.Node
}

// Reaches reports whether the call is on o, or on a view or an iterator of it.
func (c *Call) Reaches(o *eval.Object) bool {
	return c.reaches(func(recv *eval.Object) bool { return recv == o })
}

func (c *Call) reaches(match func(*eval.Object) bool) bool {
	for todo := eval.Objects(c.Recv); len(todo) > 0; todo = todo[1:] {
		if match(todo[0]) {
			return true
		}
		if made := todo[0].MadeBy; made != nil && made.Name != types.Constructor {
			todo = append(todo, eval.Objects(made.Recv)...)
		}
	}
	return false
}
