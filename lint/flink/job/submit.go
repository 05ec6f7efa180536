package job

import (
	"slices"

	"flinklint/lint/flink/closure"
	"flinklint/lint/java/eval"
)

// submit models execute() and its kin.
func (b *builder) submit(c *eval.Call, env *Env) {
	s := &Submission{Call: c, Env: env, Unseen: env.Leaked() || b.m.Skipped}
	if c.Name == "getExecutionPlan" || c.Name == "getStreamGraph" || c.Param(0).Decl().Has("org.apache.flink.streaming.api.graph.StreamGraph") {
		// These build the graph without running it, or run one that was built before: the end of the entry settles the rest.
		env.leaked = env.leaked || c.Name == "getStreamGraph"
		return
	}
	b.finish(env, s)
	env.Submissions = append(env.Submissions, s)
}

// finish does what building and running the graph does, for the operators of env that have not been through it.
// s is nil at the end of the entry, when other code may still submit them.
func (b *builder) finish(env *Env, s *Submission) {
	if s != nil || env.Settings == nil {
		b.settle(env)
	}
	var ops []*Operator
	for _, op := range b.Operators {
		if op.Env != env || s != nil && op.exists.Value() == eval.False {
			continue
		}
		// A submission takes the operators away only on the paths through it.
		if s != nil && (op.Kind == Transform || op.Kind == Sink) {
			s.Operators = append(s.Operators, op)
			op.Maybe = op.Maybe || !op.finished && op.exists.Value() != eval.True
			b.m.Set(op.exists, eval.False, op.At())
		}
		if !op.finished {
			ops = append(ops, op)
		}
	}
	for _, op := range slices.Backward(ops) {
		op.InGraph = op.InGraph || op.Kind == Transform || op.Kind == Sink ||
			slices.ContainsFunc(op.Consumers, func(c *Operator) bool { return c.InGraph })
	}
	if s != nil { // what no operator reads yet may go into a later submission
		ops = slices.DeleteFunc(ops, func(op *Operator) bool { return !op.InGraph })
	}
	for _, op := range ops {
		b.finishOperator(op, s)
	}
	if len(ops) > 0 {
		if b.tasks == nil {
			b.tasks = newRunner(b)
		}
		b.tasks.run(slices.DeleteFunc(ops, func(op *Operator) bool { return !op.InGraph && !op.Escaped }))
	}
}

func (b *builder) finishOperator(op *Operator, s *Submission) {
	op.finished, op.Submission = true, s
	for p, cell := range op.properties {
		if p.Call != nil {
			p.Value = cell.Value()
		}
	}
	if s != nil {
		b.need(op, s.Call.NameNode())
	}
	if op.untyped != nil || !op.InGraph && !op.Escaped {
		return
	}
	submitted := op.InGraph && (s != nil || op.Env.Leaked())
	for _, f := range op.Functions {
		if failure := b.Serializer.Check(f.Value); failure != nil && !f.failed && submitted {
			b.unshippable(f, failure, true)
		}
		f.Lost = closure.LostValues(f.Value)
	}
	b.recordTypes(op)
}

func (b *builder) recordTypes(op *Operator) {
	env := op.Env
	switch {
	case op.Key != nil && op.Key.Selector != nil:
		b.use(KeyType, op.At(), op.Key.Type, env)
	case op.Kind == SideOutput:
		b.use(SideOutputType, op.Tag.At, op.Type, env)
	case op.Kind == Source, op.Kind == Transform && op.Type != op.Inputs[0].Type:
		b.use(StreamType, op.At(), op.Type, env).Operator = op
	}
	b.use(AccumulatorType, op.At(), op.Accumulator, env)
}
