// Package job finds the Flink jobs of a project. It runs each main abstractly to get its graph, ships
// the functions, and runs the tasks. What it records is what the rules ask about.
package job

import (
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint/flink/closure"
	"flinklint/lint/flink/settings"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/program"
	"flinklint/lint/project"
	"flinklint/lint/release"
)

// Analyzer yields the *Model.
var Analyzer = &analysis.Analyzer{
	Name:       "job",
	Doc:        "the Flink jobs of the project",
	Requires:   []*analysis.Analyzer{program.Analyzer},
	ResultType: reflect.TypeFor[*Model](),
	Run:        func(pass *analysis.Pass) (any, error) { return Build(program.Of(pass)), nil },
}

// Of returns the Model of a pass whose analyzer requires Analyzer.
func Of(pass *analysis.Pass) *Model { return pass.ResultOf[Analyzer].(*Model) }

// Model holds the jobs of a project.
type Model struct {
	Program     *program.Program
	Deployments *settings.Deployments
	Jobs        []*Job
}

// Job is one run of a main, or of a method that builds part of a job and that nothing calls.
type Job struct {
	Entry *types.Method
	// IsMain reports that Entry is a main, so that nothing happens before or after it.
	IsMain bool
	Module *project.Module
	// Facts is what the team has stated.
	Facts program.Facts
	// Version is the module's. With Assumed, an error must not depend on it.
	Version release.Version
	Assumed bool
	// Exhausted reports that a limit was met: with TooDeep that on the depth of calls, else that on steps.
	Exhausted, TooDeep bool
	// Ended reports that the entry never returns normally.
	Ended bool
	// Skipped reports that some of the project's code ran unseen on the client.
	Skipped bool

	Envs []*Env
	// Operators is in the order of creation, so that each comes after its inputs.
	Operators []*Operator
	// Calls holds the calls of libraries on the client, in order.
	Calls []*eval.Call
	// Descriptors holds the state descriptors, whether made on the client or in a task.
	Descriptors []*Descriptor
	TypeUses    []*TypeUse

	Unshippable []Unshippable
	Untyped     []Untyped
	Mishandled  []Mishandled

	// Types extracts types as the job's release does.
	Types *typeinfo.Extractor
	// Serializer checks values as the job's release and the team's facts have it.
	Serializer *closure.Serializer

	// lane is the index that resolves its names.
	lane     *types.Index
	client   *eval.Machine
	callsOn  map[*eval.Object][]*eval.Call
	taskSide *eval.Machine
	times    map[*Operator]Time
	ran      map[*types.Method]bool
	// onAmazon reports that the client calls the runtime of Amazon's managed service.
	onAmazon bool
}

// Unshippable is a function that cannot be serialized.
type Unshippable struct {
	// At is the argument that hands it to Flink, in Call.
	At   syntax.Node
	Call *eval.Call
	// Cleaned reports that the closure cleaner has run on it.
	Cleaned bool
	// Late reports that it fails when the job graph is built, not in Call.
	Late bool
	*closure.Failure
}

// Untyped is a function, an OutputTag or a type hint whose type Flink cannot extract.
type Untyped struct {
	// At is the argument that holds it, or its `new`.
	At   syntax.Node
	Call *eval.Call
	// Rescuable reports that returns() on the result of Call would supply the type, and Use is
	// then the first place that needs it.
	Rescuable bool
	Use       syntax.Node
	// Operator is the one that Call makes, if it makes one.
	Operator *Operator
	*typeinfo.Failure
}

// TypeRole says what a type is the type of.
type TypeRole string

// The roles.
const (
	StreamType      TypeRole = "stream"
	KeyType         TypeRole = "key"
	StateType       TypeRole = "state"
	AccumulatorType TypeRole = "accumulator"
	SideOutputType  TypeRole = "side output"
)

// TypeUse is a place where Flink makes a serializer for a type.
type TypeUse struct {
	Role TypeRole
	At   syntax.Node
	Info *typeinfo.Info
	// Operator is the one whose output it is, for a StreamType.
	Operator *Operator
	// Env is nil where the serializer may never be made.
	Env *Env
}

// History returns the library calls that went into an object, oldest first: those of a builder chain,
// and those made on the client on each object of that chain. It leaves out the calls on collections.
func (j *Job) History(o *eval.Object) []*eval.Call {
	var chain []*eval.Object
	for ; o != nil; o = eval.AsObject(o.MadeBy.Recv) {
		if chain = append(chain, o); o.MadeBy == nil || o.MadeBy.Name == types.Constructor {
			break
		}
	}
	var calls []*eval.Call
	for i := len(chain) - 1; i >= 0; i-- {
		if made := chain[i].MadeBy; i == len(chain)-1 && made != nil && made.Name != types.Constructor {
			calls = append(calls, made)
		}
		calls = append(calls, j.callsOn[chain[i]]...)
	}
	return calls
}

// SetOnClient returns the place where the client assigns a static field, or changes the object in it,
// after its class is initialised. A task does not see that.
func (j *Job) SetOnClient(f *types.Field) (at syntax.Node, assigned, ok bool) {
	at, assigned, changed := j.client.Changed(f)
	return at, assigned, changed == types.Yes
}

// SetInTask says whether a task of the job assigns a static field, or changes the object in it.
func (j *Job) SetInTask(f *types.Field) types.Answer {
	if j.taskSide == nil {
		return types.No
	}
	_, _, changed := j.taskSide.Changed(f)
	if changed == types.No && j.taskSide.Skipped && !j.onlyMainAssigns(f) {
		return types.Unknown
	}
	return changed
}

func (j *Job) onlyMainAssigns(f *types.Field) bool {
	at, assigned, _ := j.SetOnClient(f)
	return f.Assignments() == 0 || f.Assignments() == 1 && assigned && j.Entry.Decl.Contains(at)
}

// Declarer returns the project's named function class whose signature gives a stream its type, or nil.
func (use *TypeUse) Declarer() *types.Class {
	if use.Operator == nil || use.Operator.Returns != nil {
		return nil
	}
	var last *types.Class
	for _, f := range use.Operator.Functions {
		if o := eval.AsObject(f.Value); o != nil && f.Call == use.Operator.Call && o.Function == nil && o.Class.InSource() && !o.Class.IsAnonymous() {
			last = o.Class
		}
	}
	return last
}

// Name returns the name of the class, or for an entry that is no main of the method, that the job starts in.
func (j *Job) Name() string {
	if j.IsMain || j.Entry.Name == types.Constructor {
		return j.Entry.Owner.Simple
	}
	return j.Entry.Owner.Simple + "." + j.Entry.Name
}

// Before reports whether the build names a release before v. Unlike Version, it also tells apart those below the known range.
func (j *Job) Before(v release.Version) bool {
	written, ok := release.Parse(j.Module.Flink.Written)
	return ok && written < v
}

// InTest reports whether the job starts in a test source set, and so runs in the test's own JVM.
func (j *Job) InTest() bool { return j.Entry.Owner.Unit.Source.Test }

// Managed reports whether the platform turns checkpointing on and supplies its storage:
// the team says so, or the job is written for Amazon's managed service.
func (j *Job) Managed() bool {
	return j.Facts.ManagedCheckpointing || j.onAmazon || j.Module.Has("com.amazonaws", "aws-kinesisanalytics-runtime")
}

// Graph returns the operators that are part of the graph of an environment.
func (j *Job) Graph(env *Env) []*Operator {
	return slices.DeleteFunc(slices.Clone(j.Operators), func(op *Operator) bool { return op.Env != env || !op.InGraph })
}

// Tasks returns the operators that have functions and were run.
func (j *Job) Tasks() []*Operator {
	return slices.DeleteFunc(slices.Clone(j.Operators), func(op *Operator) bool { return op.Task == nil })
}
