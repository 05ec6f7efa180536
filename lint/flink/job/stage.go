package job

import (
	"slices"
	"strings"

	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
	"flinklint/lint/release"
)

// stage is what stands between streams and their operator: a WindowedStream, ConnectedStreams, a join, a PatternStream.
type stage struct {
	inputs    []*Operator
	functions []*Function
	window    *Window
	lateTags  []*Tag
	eventTime types.Answer
	joined    *eval.Call
}

func (b *builder) patternStage(c *eval.Call) *stage {
	pattern := &Function{Value: c.Arg(1), Call: c, At: c.ArgNode(1), Base: c.Param(1).Decl(), failed: true} // each condition is checked where it is given
	return &stage{inputs: []*Operator{b.input(c, c.Arg(0))}, functions: []*Function{pattern}, eventTime: types.Yes}
}

func (b *builder) stageCall(c *eval.Call, before *stage) eval.Value {
	if transformMethods[c.Name] {
		return b.operate(c, Transform, before)
	}
	s := before
	if !c.On(datastream+"WindowedStream", datastream+"AllWindowedStream") { // the others return a new stage
		s = &stage{slices.Clone(s.inputs), slices.Clone(s.functions), s.window, slices.Clone(s.lateTags), s.eventTime, s.joined}
	}
	env := s.inputs[0].Env
	switch name, last := c.Name, len(s.inputs)-1; {
	case name == "keyBy" && len(c.Args) >= 2:
		s.inputs = []*Operator{b.keyBy(c, s.inputs[0], c.Args[:1], 0), b.keyBy(c, s.inputs[last], c.Args[1:2], 1)}
	case name == "where":
		s.inputs[0] = b.keyBy(c, s.inputs[0], c.Args[:1], 0)
	case name == "equalTo":
		s.inputs[last] = b.keyBy(c, s.inputs[last], c.Args[:1], 0)
	case windowMethods[name]:
		for _, in := range s.inputs {
			in.Windowed = true
		}
		if s.window = b.newWindow(c, env); s.window.Assigner != nil {
			s.functions = append(s.functions, b.ship(c, 0, env))
		}
	case name == "trigger" || name == "evictor":
		if s.functions = append(s.functions, b.ship(c, 0, env)); s.window != nil && name == "trigger" {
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
	return tagged(c, s)
}

func (b *builder) newWindow(c *eval.Call, env *Env) *Window {
	w := &Window{Call: c, All: strings.HasSuffix(c.Name, "All")}
	switch {
	case strings.HasPrefix(c.Name, "count"):
		w.EventTime = types.No
	case strings.HasPrefix(c.Name, "time"):
		// Before 1.12, which flinklint takes such a module for, the default was processing time.
		if !b.Assumed && !b.Before(release.V1_12) && !env.legacyTime && env.Whole() {
			w.EventTime = types.Yes
		}
	default:
		w.Assigner = eval.AsObject(c.Arg(0))
		if o := w.Assigner; o != nil && o.Class != nil && strings.HasPrefix(o.Class.Name, assigners) && !o.Class.IsAbstract() {
			w.EventTime, w.Session = types.Known(strings.Contains(o.Class.Simple, "EventTime")), strings.Contains(o.Class.Simple, "Session")
		}
	}
	return w
}

// takeArguments ships the functions among the arguments of a call, and returns the types that are given outright.
func (b *builder) takeArguments(op *Operator, c *eval.Call) (explicit []*typeinfo.Info) {
	for i := range c.Args {
		switch param := c.Param(i).Decl(); {
		case param.Has(typeinfo.InformationName, "java.lang.Class"):
			explicit = append(explicit, b.described(c, i))
		case param.Has(tagName):
			op.LateTags = append(op.LateTags, b.tag(c, i, op.Env))
		case param.Has(types.SerializableName) && strings.HasPrefix(param.Name, "org.apache.flink.") && param.IsAbstract():
			op.Functions = append(op.Functions, b.ship(c, i, op.Env))
		}
	}
	return explicit
}

// operate adds the transformation or sink that a call puts on a stage.
func (b *builder) operate(c *eval.Call, kind Kind, s *stage) eval.Value {
	for _, in := range s.inputs {
		b.need(in, c.NameNode())
	}
	op := &Operator{
		Kind: kind, Call: c, Env: s.inputs[0].Env, Inputs: s.inputs, Window: s.window, LateTags: slices.Clone(s.lateTags),
		EventTime: s.eventTime, Joined: s.joined, NonParallel: s.window != nil && s.window.All,
	}
	explicit := b.takeArguments(op, c)
	switch result := c.Method.Result.Arg(0); {
	case kind == Sink:
	case len(explicit) > 0:
		if op.Type = explicit[len(explicit)-1]; op.Function(AggregateName) != nil {
			op.Accumulator = explicit[0]
		}
	case result.Is(types.Variable) && !slices.Contains(c.Method.TypeParams, result.Param):
		op.Type = s.inputs[0].Type
	default:
		b.extract(op, c)
	}
	op.Functions = append(op.Functions, s.functions...)
	return tagged(c, b.add(op))
}

// extract finds the output type of an operator from its functions. Where a window has two, the first feeds the second.
func (b *builder) extract(op *Operator, c *eval.Call) {
	inputs := make([]*typeinfo.Info, len(op.Inputs))
	for i, in := range op.Inputs {
		inputs[i] = in.Type
	}
	result := c.Method.Result.Arg(0)
	for _, f := range op.Functions {
		declared := c.Param(slices.Index(c.Args, f.Value))
		index := slices.IndexFunc(declared.Args, func(arg *types.Type) bool { return types.Same(arg, result) == types.Yes })
		aggregates := f.Base.Name == AggregateName
		if aggregates {
			var failure *typeinfo.Failure
			op.Accumulator, failure = b.Types.Output(f.Value, f.Base, 1, inputs...)
			if index = 2; failure != nil {
				b.untyped(f.At, c, failure)
				return
			}
		}
		if index < 0 || !f.Base.Has(functions+"Function") {
			continue
		}
		info, failure := b.Types.Output(f.Value, f.Base, index, inputs...)
		if op.Type = info; aggregates {
			inputs = []*typeinfo.Info{info}
		}
		switch {
		case failure == nil:
		case aggregates || b.extractsAtOnce(c):
			b.Untyped = append(b.Untyped, Untyped{At: f.At, Call: c, Operator: op, Failure: failure})
		default:
			op.untyped = &Untyped{At: f.At, Call: c, Rescuable: true, Operator: op, Failure: failure}
		}
	}
}

// extractsAtOnce reports whether a method throws on a missing type itself, and so leaves returns() no chance.
func (b *builder) extractsAtOnce(c *eval.Call) bool {
	return c.In(datastream+"AllWindowedStream", JoinName, datastream+"CoGroupedStreams", cep) ||
		b.Version == release.V1_12 && c.In(datastream+"WindowedStream") && c.Name == "apply"
}
