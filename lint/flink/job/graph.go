package job

import (
	"slices"

	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file models the calls on streams.

func (b *builder) add(op *Operator) *Operator {
	if op.Env == nil {
		op.Env = op.Inputs[0].Env
	}
	for _, in := range op.Inputs {
		in.Consumers = append(in.Consumers, op)
	}
	op.inherited = b.m.Lookup(op.Env.setters, eval.Const{V: DefaultParallelism})
	op.exists = eval.NewCell(eval.False)
	b.m.Set(op.exists, eval.True, op.At())
	op.properties = map[*Property]*eval.Cell{}
	for _, p := range []*Property{&op.UID, &op.Name, &op.Parallelism, &op.MaxParallelism} {
		op.properties[p] = &eval.Cell{}
		b.m.Set(op.properties[p], eval.Null{}, syntax.Node{})
	}
	b.Operators = append(b.Operators, op)
	b.m.Spend(operatorSteps)
	return op
}

// operatorOf returns the node that a stream stands for.
func (b *builder) operatorOf(v eval.Value) *Operator {
	if usable := eval.NonNull(v); usable != nil {
		v = usable
	}
	if choice, several := v.(*eval.Choice); several {
		either := &Operator{Kind: Either}
		for _, alternative := range choice.Of {
			either.Inputs = append(either.Inputs, b.operatorOf(alternative))
		}
		if first := either.Inputs[0].Type; !slices.ContainsFunc(either.Inputs, func(in *Operator) bool { return !sameTypes([]*typeinfo.Info{in.Type}, []*typeinfo.Info{first}) }) {
			either.Type = first
		}
		return b.add(either)
	}
	op, ok := dataOf[*Operator](v)
	if !ok {
		op = b.add(&Operator{Kind: Unseen, Env: b.unseenEnv()})
		for _, env := range b.Envs { // it may be a stream of any of them
			env.leaked = true
		}
		if o := eval.AsObject(v); o != nil {
			if o.Data = op; o.MadeBy != nil { // from a library, such as the Table API, and so from the same environment
				op.Env = b.Envs[0]
			}
		}
	}
	return op
}

// need records that Flink asks for the type of a stream, after which returns() comes too late.
func (b *builder) need(op *Operator, at syntax.Node) *Operator {
	if op.Kind == Either {
		for _, in := range op.Inputs {
			b.need(in, at)
		}
	}
	if u := op.untyped; u != nil {
		u.Use, op.untyped = at, nil
		b.Untyped = append(b.Untyped, *u)
	}
	return op
}

func (b *builder) input(c *eval.Call, v eval.Value) *Operator {
	return b.need(b.operatorOf(v), c.NameNode())
}

func (b *builder) graphCall(c *eval.Call) eval.Value {
	switch {
	case c.Name == types.Constructor:
		return nil
	case c.On(datastream + "AsyncDataStream"):
		return b.operate(c, Transform, &stage{inputs: []*Operator{b.input(c, c.Arg(0))}})
	case c.On(cep + "CEP"):
		return tagged(c, b.patternStage(c))
	case c.On(cep+"pattern.Pattern") && c.Param(0).Decl().Has(functions+"Function"):
		b.ship(c, 0, nil)
		return c.Returned()
	case c.On(streamName, datastream+"DataStreamSink") && c.Recv != nil:
		if v := b.configure(c); v != nil {
			return v
		}
		return b.streamCall(c)
	}
	if s, ok := dataOf[*stage](c.Recv); ok {
		return b.stageCall(c, s)
	}
	if c.Recv != nil && c.In(datastream, cep+"PatternStream") && !c.On(datastream+"BroadcastStream") {
		b.m.Escape(c.Recv)
		return b.stageCall(c, &stage{inputs: []*Operator{b.operatorOf(eval.Unknown{})}})
	}
	return nil
}

func (b *builder) streamCall(c *eval.Call) eval.Value {
	op := b.operatorOf(c.Recv)
	switch name := c.Name; {
	case name == "getExecutionEnvironment":
		return tagged(c, op.Env)
	case name == "getExecutionConfig":
		return tagged(c, envPart{op.Env})
	case name == "getSideOutput":
		return tagged(c, b.sideOutput(c, op))
	case name == "connect" || name == "join" || name == "coGroup" || name == "intervalJoin":
		return tagged(c, &stage{inputs: []*Operator{op, b.operatorOf(c.Arg(0))}, eventTime: types.Known(name == "intervalJoin"), joined: c})
	case name == "getName" || name == "getId" || name == "getParallelism" || name == "getKeyType" || name == "toString":
		return c.Returned()
	case !sinkMethods[name] && !collectMethods[name] && !transformMethods[name] && !windowMethods[name] && !partitionMethods[name] &&
		name != "getType" && name != "keyBy" && name != "union":
		b.m.Escape(c.Recv)
		return nil
	}
	b.need(op, c.NameNode())
	one := &stage{inputs: []*Operator{op}}
	switch name := c.Name; {
	case name == "getType":
		return tagged(c, op.Type)
	case name == "keyBy":
		return tagged(c, b.keyBy(c, op, c.Args, 0))
	case name == "union":
		return tagged(c, b.union(c, op))
	case partitionMethods[name]:
		return tagged(c, b.partition(c, op))
	case windowMethods[name]:
		return b.stageCall(c, one)
	case sinkMethods[name]:
		return b.operate(c, Sink, one)
	case collectMethods[name]:
		b.operate(c, Sink, one)
		b.submit(c, op.Env)
		return c.Returned()
	}
	return b.operate(c, Transform, one)
}

func (b *builder) union(c *eval.Call, first *Operator) *Operator {
	inputs, others := []*Operator{first}, c.Args
	if !c.Spread {
		contents := eval.AsObject(c.Arg(0)).Contents()
		others = nil
		for _, e := range contents.Entries {
			others = append(others, e.Value)
		}
		if !contents.Exact() {
			others = append(others, eval.Unknown{})
		}
	}
	for _, v := range others {
		inputs = append(inputs, b.input(c, v))
	}
	return b.add(&Operator{Kind: Union, Call: c, Inputs: inputs, Type: first.Type})
}

func (b *builder) partition(c *eval.Call, in *Operator) *Operator {
	op := &Operator{Kind: Partition, Call: c, Inputs: []*Operator{in}, Type: in.Type}
	for i, arg := range c.Args {
		if c.Name == "broadcast" {
			d, _ := dataOf[*Descriptor](arg)
			if op.Broadcast = append(op.Broadcast, d); d != nil {
				d.opened(in.Env)
			}
		} else if c.Param(i).Decl().Has(functions + "Function") {
			op.Functions = append(op.Functions, b.ship(c, i, in.Env))
		}
	}
	return b.add(op)
}

// keyBy makes the node for a key that args give. They start at the argument first of the call.
func (b *builder) keyBy(c *eval.Call, in *Operator, args []eval.Value, first int) *Operator {
	key := &Key{Fields: args}
	op := &Operator{Kind: Partition, Call: c, Inputs: []*Operator{b.need(in, c.NameNode())}, Type: in.Type, Key: key}
	if base := c.Param(first).Decl(); base.Has(selectorName) {
		key.Fields, key.Selector = nil, b.ship(c, first, in.Env)
		op.Functions = []*Function{key.Selector}
		if last := len(c.Args) - 1; c.Param(last).Decl().Has(typeinfo.InformationName) && !c.In(JoinName) { // a join drops the type that it is given
			key.Type = b.Types.Described(c.Args[last])
		} else {
			var failure *typeinfo.Failure
			key.Type, failure = b.Types.Output(args[0], base, 1, in.Type)
			b.untyped(key.Selector.At, c, failure)
		}
	}
	return b.add(op)
}

func (b *builder) tag(c *eval.Call, i int, env *Env) *Tag {
	b.ship(c, i, env)
	if tag, ok := dataOf[*Tag](c.Arg(i)); ok {
		return tag
	}
	return &Tag{ID: eval.Unknown{}}
}

func (b *builder) sideOutput(c *eval.Call, of *Operator) *Operator {
	tag := b.tag(c, 0, of.Env)
	return b.add(&Operator{Kind: SideOutput, Call: c, Inputs: []*Operator{of}, Tag: tag, Type: tag.Type})
}
