package client

import (
	"slices"

	"flinklint/lint/flink/closure"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/task"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/flink/value"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file models execute(). It fixes the operators as they are then: what the code does later does not change them.

// plan is a StreamGraph, which has taken the operators out of its environment.
type plan struct{ env *job.Env }

// held returns the paths on which a graph has an operator.
func (b *client) held(op *job.Operator, holder any) paths.Path {
	return b.m.Path().And(eval.WhenIs(b.nodes[op].holder.Value(), eval.Const{V: holder}))
}

// streamGraph models getStreamGraph(), which clears the environment unless it is told not to.
func (b *client) streamGraph(c *eval.Call, env *job.Env) eval.Value {
	graph, clears := &plan{env}, paths.Always
	if last := len(c.Args) - 1; c.Param(last) == types.Boolean {
		clears = b.m.Holds(c.Args[last])
	}
	for _, op := range b.Operators {
		if held := b.held(op, env); held.Possible() && op.Runs() {
			b.needOn(held, op, c.NameNode())
			b.m.SetOn(held.And(clears), b.nodes[op].holder, eval.Const{V: graph}, c.Node)
		}
	}
	if clears != paths.Always { // both have them now
		b.Add(c.Gap(), job.Affects{Graph: env})
	}
	return value.Tagged(c, transformations{env: env, plan: graph})
}

// submit models execute() and its kin.
func (b *client) submit(c *eval.Call, env *job.Env) {
	s := &job.Submission{Call: c, Env: env, Unseen: env.MayHaveMore() || b.Skipped() || !b.IsMain}
	var holder any = env
	if c.Param(0).Decl().Has(graphName) {
		given, _ := eval.DataOf[transformations](c.Arg(0))
		if given.plan == nil {
			b.Add(job.Origin(c.Arg(0), "a StreamGraph", c.ArgNode(0)), job.Affects{Graph: env})
			return
		}
		holder, s.Unseen = given.plan, s.Unseen || given.env != env
	}
	b.settle(env)
	b.Runs = b.Runs.Or(b.m.Path())
	live := map[*job.Operator]paths.Path{}
	for _, op := range b.Operators {
		if held := b.held(op, holder); held.Possible() && (op.Kind == job.Transform || op.Kind == job.Sink) {
			s.Operators, live[op] = append(s.Operators, op), held
			op.Maybe = op.Maybe || !b.nodes[op].finished && held != b.m.Path()
			b.m.SetOn(held, b.nodes[op].holder, eval.False, op.At())
		}
	}
	for _, op := range s.Operators {
		s.Empty = s.Empty.Minus(live[op].Exists(paths.Gap | paths.Input | paths.SettingValue))
	}
	s.Empty = s.Empty.And(paths.If(s.Empty.ByDefault().Possible()))
	env.Submissions = append(env.Submissions, s)
	b.finish(live, s, paths.Always)
}

// finishRest finishes the operators that the entry has not submitted, and that other code still may.
func (b *client) finishRest(env *job.Env) {
	if env.Settings == nil {
		b.settle(env)
	}
	groups, order := map[any]map[*job.Operator]paths.Path{}, []any{env}
	groups[env] = map[*job.Operator]paths.Path{}
	for _, op := range b.Operators {
		if op.Env != env || b.nodes[op].finished {
			continue
		}
		var holder any = env
		for graph := range eval.Constants[*plan](b.nodes[op].holder.Value()) {
			holder = graph
		}
		if groups[holder] == nil {
			groups[holder], order = map[*job.Operator]paths.Path{}, append(order, holder)
		}
		groups[holder][op] = paths.If(op.Kind == job.Transform || op.Kind == job.Sink || op.Escaped || op.InGraph).And(op.Path)
	}
	for _, holder := range slices.Backward(order) {
		submitted := paths.If(env.Leaked())
		if holder != env {
			submitted = paths.Doubt
		}
		b.finish(groups[holder], nil, submitted)
	}
}

// finish builds and runs a graph. live holds its transformations and sinks, each with the paths on which it has them.
// s is nil at the end of the entry, where other code submits it on the paths of submitted.
func (b *client) finish(live map[*job.Operator]paths.Path, s *job.Submission, submitted paths.Path) {
	b.graphs++
	for _, op := range slices.Backward(b.Operators) {
		path, in := live[op]
		if !in || !path.Possible() {
			continue
		}
		op.InGraph = op.InGraph || op.Kind == job.Transform || op.Kind == job.Sink
		read := paths.If(op.InGraph)
		if !op.InGraph && op.Kind == job.Source && b.nodes[op].lent { // that code may have added an operator to it
			read = paths.Doubt
		}
		op.Live, op.Submitted = op.Live.Or(path), op.Submitted.Or(path.And(submitted).And(read))
		for i, input := range op.Inputs {
			reads := path
			if op.Kind == job.Either {
				reads = path.And(op.When[i])
			}
			if before, known := live[input]; known {
				reads = reads.Or(before)
			}
			live[input], input.InGraph = reads, input.InGraph || op.InGraph
		}
	}
	var fresh []*job.Operator
	for _, op := range b.Operators {
		if path, in := live[op]; in && b.nodes[op].finished {
			b.freeze(op, path)
		} else if in {
			if op.Env.Settings == nil { // a stream of another environment leads into this graph
				b.settle(op.Env)
			}
			b.finishOperator(op, s)
			fresh = append(fresh, op)
		}
	}
	if len(fresh) > 0 {
		if b.tasks == nil {
			b.tasks = task.NewRunner(b.Job, b.enter)
		}
		b.tasks.Run(fresh, b.m.Here().Given)
	}
}

// freeze gives an operator the properties that it has on some paths.
func (b *client) freeze(op *job.Operator, path paths.Path) {
	for _, held := range b.nodes[op].properties {
		if p := held.of; p.Call != nil {
			p.Value = b.m.Select(path.Within(op.Live), eval.On(path, held.cell.Value()), p.Value)
		}
	}
}

func (b *client) finishOperator(op *job.Operator, s *job.Submission) {
	n := b.nodes[op]
	n.finished, op.Submission, op.Graph = true, s, b.graphs
	b.freeze(op, op.Live)
	op.Type, op.NonParallel = b.typeOf(op), eval.On(op.Live, n.nonParallel.Value()) == eval.True
	if n.lent && op.UID.Call != nil { // that code may have given it another
		op.UID.Value = b.m.Join(op.UID.Value, eval.Unknown{})
	}
	if s != nil {
		b.needOn(op.Live, op, s.Call.NameNode())
	}
	if !op.Live.Possible() || s == nil && n.untyped.Value() != eval.False && op.Kind != job.Either {
		return
	}
	for _, f := range op.Functions {
		if op.Method() != "addSink" {
			b.tell(f, "setInputType")
			b.tell(f, "setOutputType")
		}
		if failure := b.Serializer.Check(op.Live, f.Value); failure != nil && op.Submitted.Possible() {
			b.unshippable(f, failure, op)
		}
		f.Lost = closure.LostValues(f.Value)
	}
	b.recordTypes(op)
}

func (b *client) recordTypes(op *job.Operator) {
	use := func(role job.TypeRole, at syntax.Node, info *typeinfo.Info, static *types.Type) *job.TypeUse {
		if missing := typeinfo.Missing(info, static); missing != nil {
			b.Add(job.NotFound(missing, at), job.Affects{})
		} else if info.Is(typeinfo.Unknown) && role == job.StreamType && !b.explained(op) {
			b.Add(eval.Gap{At: at, Reason: job.UnknownType, Subject: "the result of `" + op.Method() + "`"}, job.Affects{})
		}
		return b.Use(role, at, info, op.Env, op.Live)
	}
	switch {
	case op.Key != nil && op.Key.Selector != nil:
		use(job.KeyType, op.At(), op.Key.Type, op.Call.Type.Arg(1))
	case op.Kind == job.SideOutput:
		use(job.SideOutputType, op.Tag.At, op.Type, op.Call.Type.Arg(0))
	case op.Kind == job.Source, op.Kind == job.Transform && (op.Type != op.Inputs[0].Type || op.Type == nil && !keepsType(op.Call)):
		use(job.StreamType, op.At(), op.Type, op.Call.Type.Arg(0)).Operator = op
	}
	b.Use(job.AccumulatorType, op.At(), op.Accumulator, op.Env, op.Live)
}

// explained reports whether a finding or another gap already says why an operator has no type.
func (b *client) explained(op *job.Operator) bool {
	return op.Escaped || slices.ContainsFunc(b.Untyped, func(u job.Untyped) bool { return u.Operator == op }) ||
		slices.ContainsFunc(op.Inputs, func(in *job.Operator) bool { return in.Type == nil }) ||
		slices.ContainsFunc(op.Functions, func(f *job.Function) bool {
			o := eval.AsObject(f.Value)
			return o != nil && o.Function == nil && (o.Origin == eval.Given || !o.Class.Complete())
		})
}
