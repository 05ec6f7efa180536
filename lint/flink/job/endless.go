package job

import (
	"math"
	"slices"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file knows the sources that have no end although their class does not say so.

// followers are the library sources that follow a queue or a change log for good.
var followers = words.Set("RMQSource DebeziumSourceFunction FlinkKafkaConsumer08 FlinkKafkaConsumer09 FlinkKafkaConsumer010 FlinkKafkaConsumer011")

// endless reports whether a source is seen to run until it is cancelled: it counts up to Long.MAX_VALUE,
// follows a queue or a change log, or emits in a loop that only cancel() ends.
func (j *Job) endless(op *Operator) bool {
	forever := func(c *eval.Call) bool {
		return c != nil && slices.Contains(c.Args, eval.Value(eval.Const{V: int64(math.MaxInt64)}))
	}
	source := eval.AsObject(op.Call.Arg(0))
	switch name := op.Method(); {
	case name == "fromSequence" || name == "generateSequence":
		return forever(op.Call)
	case name != "fromSource" && name != "addSource" || source == nil || source.Class == nil:
		return false
	case source.Class.InSource():
		return op.Task != nil && slices.ContainsFunc(op.Task.Calls, emitsUntilCancelled)
	case source.Class.Simple == "DataGeneratorSource" && name == "addSource": // the older one, whose last argument may be a count
		return source.MadeBy != nil && (len(source.MadeBy.Args) == 1 || eval.IsNull(source.MadeBy.Arg(2)) == types.Yes || forever(source.MadeBy))
	case source.Class.Simple == "DataGeneratorSource" || source.Class.Simple == "NumberSequenceSource":
		return forever(source.MadeBy)
	case source.Class.Simple == "MySqlSource":
		calls, seen := j.Built(source)
		return seen && !slices.ContainsFunc(calls, func(c *eval.Call) bool {
			mode := eval.AsObject(c.Arg(0))
			return c.Name == "startupOptions" && (mode == nil || mode.MadeBy == nil || mode.MadeBy.Recv != nil || mode.MadeBy.Name == "snapshot")
		})
	}
	return followers[source.Class.Simple]
}

// emitsUntilCancelled reports whether a call emits a record from inside a loop of run() that only cancel() ends.
func emitsUntilCancelled(c *Call) bool {
	if _, ok := dataOf[handle](c.Recv); !ok || !strings.HasPrefix(c.Name, "collect") || c.Run.Name != "run" || c.Run.Method == nil {
		return false
	}
	for _, n := range append(slices.Clip(c.Stack), c.Node) {
		for ; c.Run.Method.Decl.Contains(n); n = n.Parent() {
			if (n.Kind() == syntax.WhileStatement || n.Kind() == syntax.ForStatement || n.Kind() == syntax.DoStatement) && onlyCancelEnds(n, c.Run.Method.Owner) {
				return true
			}
		}
	}
	return false
}

func onlyCancelEnds(loop syntax.Node, class *types.Class) bool {
	leaves := false
	loop.Walk(func(n syntax.Node) bool {
		inSwitch := n.Parent().Kind() == syntax.SwitchBlockStatementGroup && !n.First().Valid()
		leaves = leaves || n.Kind() == syntax.ReturnStatement || n.Kind() == syntax.BreakStatement && !inSwitch || n.Kind() == syntax.MethodInvocation && n.Name() == "cancel"
		return n.Kind() != syntax.LambdaExpression && n.Kind() != syntax.ClassBody
	})
	condition := loop.Field(syntax.AsCondition).Unwrap()
	if leaves || !condition.Valid() || condition.Kind() == syntax.True {
		return !leaves
	}
	if condition.Kind() == syntax.UnaryExpression {
		condition = condition.Field(syntax.AsOperand).Unwrap()
	}
	if condition.Kind() != syntax.Identifier && condition.Kind() != syntax.FieldAccess {
		return false
	}
	flag := class.Unit.Ref(condition).Field
	if flag == nil || flag.Owner != class {
		return false
	}
	return !slices.ContainsFunc(class.Methods(), func(m *types.Method) bool {
		assigns := false
		m.Body().Walk(func(n syntax.Node) bool {
			// What run() assigns before the loop starts it, and does not end it.
			before := m.Decl.Contains(loop) && n.Start() < loop.Start()
			assigns = assigns || n.Kind() == syntax.AssignmentExpression && !before && class.Unit.Ref(n.Field(syntax.AsLeft)).Field == flag
			return true
		})
		return assigns && m.Name != types.Constructor && phaseOf(m.Name) != ShutDown && phaseOf(m.Name) != StartUp
	})
}
