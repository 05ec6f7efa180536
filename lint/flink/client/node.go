package client

import (
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/syntax"
	"flinklint/lint/limits"
)

// node holds what the code can still change of an operator. Those are variables of the machine, so each branch has its own.
type node struct {
	// holder is the graph that has it: a Const with its environment or its plan, or else False.
	holder *eval.Cell
	// typ is a Const with its type, or unknown. untyped is a Const with the failure that waits for returns(), or else False.
	typ, untyped *eval.Cell
	nonParallel  *eval.Cell
	// properties is no map, as the order of the work on them decides where a budget runs out.
	properties []propertyCell
	// lent reports that code which was not followed has had it, other than the caller of the entry.
	lent     bool
	finished bool
}

// propertyCell is the variable that holds a property of an operator.
type propertyCell struct {
	of   *job.Property
	cell *eval.Cell
}

// cellOf returns the variable of a property, or nil.
func (n *node) cellOf(p *job.Property) *eval.Cell {
	for _, held := range n.properties {
		if held.of == p {
			return held.cell
		}
	}
	return nil
}

func (b *client) variable(v eval.Value) *eval.Cell {
	c := new(eval.Cell)
	b.m.Set(c, v, syntax.Node{})
	return c
}

// add puts an operator into its environment. untyped is why it has no type yet, or nil.
func (b *client) add(op *job.Operator, untyped *job.Untyped) *job.Operator {
	if op.Env == nil {
		op.Env = op.Inputs[0].Env
	}
	for _, in := range op.Inputs {
		in.Consumers = append(in.Consumers, op)
	}
	op.Path, op.Live, op.Submitted = b.m.Here().Path, paths.Never, paths.Never
	op.Time, op.InputTime = job.UnknownTime, job.UnknownTime
	op.Inherited = b.m.Lookup(b.envs[op.Env].setters, eval.Const{V: job.DefaultParallelism})
	n := &node{
		holder: eval.NewCell(eval.False), typ: b.variable(eval.Const{V: op.Type}), untyped: b.variable(eval.False),
		nonParallel: b.variable(eval.Const{V: op.NonParallel}),
	}
	b.m.Set(n.holder, eval.Const{V: op.Env}, op.At())
	if untyped != nil {
		b.m.Set(n.untyped, eval.Const{V: untyped}, op.At())
	}
	if op.Runs() {
		n.properties = make([]propertyCell, 0, 4)
		for _, p := range []*job.Property{&op.UID, &op.Name, &op.Parallelism, &op.MaxParallelism} {
			n.properties = append(n.properties, propertyCell{p, b.variable(eval.Null{})})
		}
	}
	b.Operators, b.nodes[op] = append(b.Operators, op), n
	b.m.Spend(operatorSteps)
	b.m.NoSpeculation = len(b.Operators) >= limits.Max.SpeculativeOperators || !b.IsMain && len(b.Operators) >= limits.Max.SpeculativeOperators/4
	return op
}

// typeOf returns the type of a stream on the current path, or nil unless that is one type.
func (b *client) typeOf(op *job.Operator) *typeinfo.Info {
	var infos []*typeinfo.Info
	for _, v := range eval.Alternatives(b.m.Now(b.nodes[op].typ.Value())) {
		info, known := eval.As[*typeinfo.Info](v)
		if !known {
			return nil
		}
		if info != nil {
			infos = append(infos, info)
		}
	}
	return commonType(infos)
}

// commonType returns the type that all the infos stand for, or nil.
func commonType(infos []*typeinfo.Info) *typeinfo.Info {
	for _, info := range infos {
		if !typeinfo.Alike(info, infos[0]) {
			return nil
		}
	}
	if len(infos) == 0 {
		return nil
	}
	return infos[0]
}

// need records that Flink asks for the type of a stream, after which returns() comes too late.
func (b *client) need(op *job.Operator, at syntax.Node) *job.Operator {
	b.needOn(paths.Always, op, at)
	return op
}

func (b *client) needOn(path paths.Path, op *job.Operator, at syntax.Node) {
	n := b.nodes[op]
	if op.Kind == job.Either && n.untyped.Value() != eval.False {
		b.m.Set(n.untyped, eval.False, at)
		for i, in := range op.Inputs {
			b.needOn(path.And(op.When[i]), in, at)
		}
	}
	for waiting, when := range eval.Constants[*job.Untyped](b.m.Now(n.untyped.Value())) {
		u := *waiting
		u.Use, u.Where, u.Failure = at, b.m.Here(), new(*u.Failure)
		u.When = u.When.And(when).And(path)
		b.Untyped = append(b.Untyped, u)
		b.m.SetOn(path, n.untyped, eval.False, at)
	}
}
