package job

import (
	"regexp"
	"slices"
	"sync"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file says how much an argument in a task varies from record to record.

// Fixed reports whether an argument is the same for every record: a constant, or a field that is set up once.
func (c *Call) Fixed(i int) bool {
	n := c.argument(i)
	if f := lastingField(c.Unit, n); f != nil {
		return cadenceOfField(f) == EachRecord
	}
	_, constant := c.Arg(i).(eval.Const)
	return constant && (types.Literal(n) != nil || !c.Run.Operator.readsLiterals())
}

// IsSetting reports whether an argument is a field that the function is given when it is created.
func (c *Call) IsSetting(i int) bool {
	f := lastingField(c.Unit, c.argument(i))
	return f != nil && !f.Static() && !f.Init().Valid() && c.Fixed(i)
}

// FewValues reports whether an argument has only a handful of values, however many records there are.
func (c *Call) FewValues(i int) bool {
	n := c.argument(i)
	t := c.Unit.TypeOf(n)
	switch {
	case c.Fixed(i), t.Unboxed() == types.Boolean, t.Decl().IsEnum(), t.Decl().Has("java.lang.Class"):
		return true
	case n.Kind() == syntax.BinaryExpression && types.Operator(n) == "%":
		return true
	case n.Kind() == syntax.MethodInvocation && (n.Name() == "getIndexOfThisSubtask" || c.Unit.Call(n).Class.IsEnum()):
		return true
	case namesKind().MatchString(n.Name()) || namesKind().MatchString(n.Field(syntax.AsField).Text()): // a getter or a field, never a local
		return true
	}
	return !c.Run.Operator.readsLiterals() && !slices.ContainsFunc(eval.Alternatives(c.Arg(i)), func(v eval.Value) bool {
		_, constant := v.(eval.Const)
		return !constant
	})
}

// namesKind matches the names that jobs give to a kind of record, of which there are few.
var namesKind = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\w*((\b(topic|table|type|status|level|partition)|Topic|Table|Type|Status|Level|Partition)(Name)?|[tT]ableId|[cC]lassName)$`)
})

// argument returns the expression of an argument, or the initializer of the local variable that it names.
func (c *Call) argument(i int) syntax.Node {
	n := c.ArgNode(i).Unwrap()
	if n.Kind() == syntax.Identifier && c.Unit.Ref(n).Local != nil {
		if declarator := c.Unit.Ref(n).Local.Name.Parent(); declarator.Kind() == syntax.VariableDeclarator && declarator.Field(syntax.AsValue).Valid() {
			return declarator.Field(syntax.AsValue).Unwrap()
		}
	}
	return n
}

// readsLiterals reports whether the records of op may be written out in the job, so that a constant may be part of one.
func (op *Operator) readsLiterals() bool { return emitsLiterals.Holds(op) || op.FedBy(emitsLiterals) }

var emitsLiterals = &Trait{func(op *Operator) bool {
	return op.Kind == Source && (boundedSources[op.Method()] || op.Task != nil && len(op.Task.instances) > 0)
}}
