package job

import (
	"slices"
	"strings"

	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
)

// This file models the calls that add a source to an environment.

func (b *builder) source(c *eval.Call, env *Env) eval.Value {
	op := &Operator{Kind: Source, Call: c, Env: env}
	element := c.Type.Arg(0)
	explicit := b.takeArguments(op, c)
	switch name := c.Name; {
	case len(explicit) > 0:
		op.Type = explicit[0]
	case name == "fromSource" || name == "addSource":
		b.typeSource(op, c)
	case name == "fromElements" || name == "fromData" || name == "fromCollection":
		if c.Spread {
			element = c.Unit.Box(c.Unit.TypeOf(c.ArgNode(0)))
		}
		op.Type = b.Types.ForValue(firstElement(c), element)
	case !c.Method.Result.Arg(0).Is(types.Variable):
		op.Type, _ = b.Types.Of(element)
	}
	switch c.Name {
	case "fromElements", "fromCollection", "socketTextStream":
		op.NonParallel = true
	case "readTextFile", "readFile", "createInput": // these add a reading operator of their own
		env.leaked = true
	case "addSource":
		o := eval.AsObject(c.Arg(0))
		op.NonParallel = o != nil && o.Function == nil && o.Exact() && o.Class.Complete() &&
			!slices.ContainsFunc(o.Class.Ancestry(), func(a *types.Class) bool { return strings.HasSuffix(a.Name, ".ParallelSourceFunction") })
	}
	return tagged(c, b.add(op))
}

func (b *builder) typeSource(op *Operator, c *eval.Call) {
	var failure *typeinfo.Failure
	if op.Type, failure = b.Types.Output(c.Arg(0), c.Param(0).Decl(), 0); failure != nil {
		op.untyped = &Untyped{At: c.ArgNode(0), Call: c, Rescuable: true, Operator: op, Failure: failure}
	}
}

// elements returns what a source over given elements emits.
func elements(c *eval.Call) *eval.Contents {
	first := 0
	if c.Param(0).Named("java.lang.Class") {
		first = 1
	}
	if !c.Spread {
		return eval.AsObject(c.Arg(first)).Contents()
	}
	contents := &eval.Contents{}
	for _, arg := range c.Args[first:] {
		contents.Entries = append(contents.Entries, eval.Entry{Value: arg})
	}
	return contents
}

func firstElement(c *eval.Call) eval.Value {
	if entries := elements(c).Entries; len(entries) > 0 {
		return eval.Alternatives(entries[0].Value)[0]
	}
	return eval.Unknown{}
}
