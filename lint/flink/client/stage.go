package client

import (
	"slices"
	"strings"

	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/flink/value"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/types"
	"flinklint/lint/release"
)

// stage is what stands between streams and their operator: a WindowedStream, ConnectedStreams, a join, a PatternStream.
type stage struct {
	inputs    []*job.Operator
	functions []*job.Function
	window    *job.Window
	lateTags  []*job.Tag
	eventTime types.Answer
	joined    *eval.Call
}

func (b *client) patternStage(c *eval.Call) *stage {
	pattern := &job.Function{Value: c.Arg(1), Call: c, At: c.ArgNode(1), Base: c.Param(1).Decl()} // each condition is checked where it is given
	return &stage{inputs: []*job.Operator{b.input(c, c.Arg(0))}, functions: []*job.Function{pattern}, eventTime: types.Yes}
}

func (b *client) stageCall(c *eval.Call, before *stage) eval.Value {
	if transformMethods[c.Name] {
		return b.operate(c, job.Transform, before)
	}
	s := before
	if !c.On(job.StreamPackage+"WindowedStream", job.StreamPackage+"AllWindowedStream") { // the others return a new stage
		s = &stage{slices.Clone(s.inputs), slices.Clone(s.functions), s.window, slices.Clone(s.lateTags), s.eventTime, s.joined}
	}
	env := s.inputs[0].Env
	switch name, last := c.Name, len(s.inputs)-1; {
	case name == "keyBy" && len(c.Args) >= 2:
		s.inputs = []*job.Operator{b.keyBy(c, s.inputs[0], c.Args[:1], 0), b.keyBy(c, s.inputs[last], c.Args[1:2], 1)}
	case name == "where":
		s.inputs[0] = b.keyBy(c, s.inputs[0], c.Args[:1], 0)
	case name == "equalTo":
		s.inputs[last] = b.keyBy(c, s.inputs[last], c.Args[:1], 0)
	case windowMethods[name]:
		for _, in := range s.inputs {
			in.Windowed = true
		}
		s.window = b.newWindow(c, env)
		if strings.HasPrefix(name, "window") {
			s.functions = append(s.functions, b.ship(c, 0, env))
		}
	case name == "trigger" || name == "evictor":
		s.functions = append(s.functions, b.ship(c, 0, env))
		if s.window != nil && name == "trigger" {
			triggered := *s.window
			triggered.Trigger, s.window = true, &triggered
		}
	case strings.HasPrefix(name, "sideOutput"):
		s.lateTags = append(s.lateTags, b.tag(c, 0, env))
	case name == "inProcessingTime" || name == "inEventTime":
		s.eventTime = types.Known(name == "inEventTime")
	case strings.HasPrefix(name, "get"):
		b.m.Escape(c.Recv)
		return c.Returned()
	}
	return value.Tagged(c, s)
}

func (b *client) newWindow(c *eval.Call, env *job.Env) *job.Window {
	w := &job.Window{Call: c, All: strings.HasSuffix(c.Name, "All"), ByEventTime: paths.Never}
	switch {
	case strings.HasPrefix(c.Name, "count"):
		w.EventTime = types.No
	case strings.HasPrefix(c.Name, "time"):
		// Before 1.12, which flinklint takes such a module for, the default was processing time.
		if !b.Assumed && !b.Before(release.V1_12) && !env.SetsLegacyTime && env.Whole() {
			w.EventTime, w.ByEventTime = types.Yes, paths.Always
		}
	default:
		w.Assigner = eval.AsObject(c.Arg(0))
		if name := assignerName(w.Assigner); name != "" {
			w.EventTime, w.Session = types.Known(strings.Contains(name, "EventTime")), strings.Contains(name, "Session")
		}
		w.ByEventTime = eval.When(c.Arg(0), func(v eval.Value) bool {
			name := assignerName(eval.AsObject(v))
			return strings.Contains(name, "EventTime") && !strings.Contains(name, "Session")
		})
	}
	return w
}

// assignerName returns the class of one of Flink's own window assigners, or "".
func assignerName(o *eval.Object) string {
	if o == nil || o.Class == nil || !strings.HasPrefix(o.Class.Name, assigners) || o.Class.IsAbstract() {
		return ""
	}
	return o.Class.Simple
}

// takeArguments ships the functions among the arguments of a call, and returns the types that are given outright.
func (b *client) takeArguments(op *job.Operator, c *eval.Call) (explicit []*typeinfo.Info) {
	for i := range c.Args {
		switch param := c.Param(i).Decl(); {
		case param.Has(typeinfo.InformationName, "java.lang.Class"):
			explicit = append(explicit, value.Described(b.Job, c, i))
		case param.Has(job.TagName):
			op.LateTags = append(op.LateTags, b.tag(c, i, op.Env))
		case param.Has(types.SerializableName) && strings.HasPrefix(param.Name, "org.apache.flink.") && param.IsAbstract():
			op.Functions = append(op.Functions, b.ship(c, i, op.Env))
		}
	}
	return explicit
}

// operate adds the transformation or sink that a call puts on a stage.
func (b *client) operate(c *eval.Call, kind job.Kind, s *stage) eval.Value {
	for _, in := range s.inputs {
		b.need(in, c.NameNode())
	}
	op := &job.Operator{
		Kind: kind, Call: c, Env: s.inputs[0].Env, Inputs: s.inputs, Window: s.window, LateTags: slices.Clone(s.lateTags),
		EventTime: s.eventTime, Joined: s.joined,
	}
	op.NonParallel = op.EndsUnderOneKey()
	explicit := b.takeArguments(op, c)
	var untyped *job.Untyped
	switch {
	case kind == job.Sink:
	case len(explicit) > 0:
		op.Type = explicit[len(explicit)-1]
		if op.Function(job.AggregateName) != nil {
			op.Accumulator = explicit[0]
		}
	case keepsType(c):
		op.Type = b.typeOf(s.inputs[0])
	default:
		untyped = b.extract(op, c)
	}
	op.Functions = append(op.Functions, s.functions...)
	b.add(op, untyped)
	if c.Name == "writeToSocket" { // It sets the parallelism, since several subtasks would connect to one port.
		op.Parallelism.Call = c
		b.m.Set(b.nodes[op].cellOf(&op.Parallelism), eval.Int(1), c.Node)
	}
	return b.stream(c, op)
}

// keepsType reports whether the stream that a call returns has the type of its input.
func keepsType(c *eval.Call) bool {
	result := c.Method.Result.Arg(0)
	return result.Is(types.Variable) && !slices.Contains(c.Method.TypeParams, result.Param)
}

// extract finds the output type of an operator from its functions. Where a window has two, the first feeds the second.
// It returns the failure that returns() may yet prevent, if there is one.
func (b *client) extract(op *job.Operator, c *eval.Call) (untyped *job.Untyped) {
	inputs := make([]*typeinfo.Info, len(op.Inputs))
	for i, in := range op.Inputs {
		inputs[i] = b.typeOf(in)
	}
	result := c.Method.Result.Arg(0)
	for _, f := range op.Functions {
		declared := c.Param(slices.Index(c.Args, f.Value))
		index := slices.IndexFunc(declared.Args, func(arg *types.Type) bool { return types.Same(arg, result) == types.Yes })
		aggregates := f.Base.Name == job.AggregateName
		if aggregates {
			var failure *typeinfo.Failure
			op.Accumulator, failure = b.Types.Output(f.Value, f.Base, 1, inputs...)
			index = 2
			if failure != nil {
				value.Untyped(b.Job, f.At, c, failure)
				return nil
			}
		}
		if index < 0 || !f.Base.Has(job.FunctionName) {
			continue
		}
		info, failure := b.Types.Output(f.Value, f.Base, index, inputs...)
		op.Type = info
		if aggregates {
			inputs = []*typeinfo.Info{info}
		}
		switch {
		case failure == nil:
		case aggregates || b.extractsAtOnce(c):
			b.Untyped = append(b.Untyped, job.Untyped{At: f.At, Call: c, Where: c.Where, Operator: op, Failure: failure})
		default:
			untyped = &job.Untyped{At: f.At, Call: c, Rescuable: true, Operator: op, Failure: failure}
		}
	}
	return untyped
}

// extractsAtOnce reports whether a method throws on a missing type itself, and so leaves returns() no chance.
func (b *client) extractsAtOnce(c *eval.Call) bool {
	return c.In(job.StreamPackage+"AllWindowedStream", job.JoinName, job.StreamPackage+"CoGroupedStreams", job.CEPPackage) ||
		b.Version == release.V1_12 && c.In(job.StreamPackage+"WindowedStream") && c.Name == "apply"
}
