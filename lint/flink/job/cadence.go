package job

import (
	"slices"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file says how often a call in a task runs.

// Cadence is how often a call runs, from the least often to the most.
type Cadence uint8

// The cadences.
const (
	// Rarely is outside the callbacks for records, after a failure, or when a field or the clock says so:
	// a lazy initialisation, a periodic refresh.
	Rarely Cadence = iota
	// OnMiss is when a collection, a cache or state that the function fills says so: a missing entry, a full batch.
	OnMiss
	// EachRecord is for every record, or for every one of some kind.
	EachRecord
)

var (
	recordCallbacks = words.Set(`map map1 map2 flatMap flatMap1 flatMap2 filter processElement processElement1 processElement2 invoke asyncInvoke
		getKey add reduce join deserialize serialize write writeRecord encode getBucketId extractTimestamp onEvent onElement emit`)
	clockReaders = words.Set("currentTimeMillis nanoTime now currentProcessingTime getCurrentProcessingTime")
	// fillers change what an object holds, and tickers the one value in it.
	fillers = words.Set("add addAll offer push put putAll putIfAbsent computeIfAbsent compute merge update")
	tickers = words.Set("set compareAndSet getAndSet incrementAndGet getAndIncrement addAndGet getAndAdd increment")
)

// TakesRecord reports whether Flink makes the run for each record of a main input,
// and not for a window, a timer, a broadcast or the loop of a source.
func (r *Run) TakesRecord() bool {
	switch op := r.Operator; {
	case op.Kind == Source:
		return r.Name == "deserialize" || r.Name == "extractTimestamp"
	case r.Name == "process" || r.Name == "apply":
		return op.Window == nil
	case takesSecond[r.Name] && len(op.Inputs) > 1 && op.Inputs[1].Method() == "broadcast":
		return false
	}
	return recordCallbacks[r.Name]
}

// Cadence says how often the call runs.
func (c *Call) Cadence() Cadence {
	if !c.Run.TakesRecord() || !c.Run.Again || c.Where.Initializing || c.Where.Handling {
		return Rarely
	}
	cadence := EachRecord
	if slices.ContainsFunc(c.Stack, func(site syntax.Node) bool { return site.Name() == "computeIfAbsent" }) {
		cadence = OnMiss
	}
	for _, g := range c.Guards() {
		cadence = min(cadence, g.cadence(c.Unit.Holding(g.Condition)))
	}
	return cadence
}

// Guard is a condition that must have a value for a call to run.
type Guard struct {
	Condition syntax.Node
	Holds     bool
}

// Guards returns the conditions around the call and around those that lead to it, and those of the early exits before them.
func (c *Call) Guards() []Guard {
	var guards []Guard
	for _, n := range append(slices.Clip(c.Stack), c.Node) {
		for ; n.Valid() && n.Kind() != syntax.LambdaExpression && n.Kind() != syntax.ClassBody; n = n.Parent() {
			switch parent := n.Parent(); parent.Kind() {
			case syntax.IfStatement, syntax.TernaryExpression, syntax.WhileStatement:
				if n.Role() != syntax.AsCondition {
					guards = append(guards, Guard{parent.Field(syntax.AsCondition), n.Role() != syntax.AsAlternative})
				}
			case syntax.Block:
				for before := parent.First(); before.Valid() && before != n; before = before.Next() {
					if before.Kind() == syntax.IfStatement && exitsEarly(before.Field(syntax.AsConsequence)) {
						guards = append(guards, Guard{before.Field(syntax.AsCondition), false})
					}
				}
			default:
			}
		}
	}
	return guards
}

func exitsEarly(statement syntax.Node) bool {
	if statement.Kind() == syntax.Block {
		statement = statement.Last()
	}
	return statement.Kind() == syntax.ReturnStatement || statement.Kind() == syntax.ContinueStatement
}

func (g Guard) cadence(u *types.Unit) Cadence {
	if u == nil {
		return EachRecord
	}
	n := g.Condition.Unwrap()
	if n.Kind() == syntax.BinaryExpression && n.Field(syntax.AsRight).Kind() == syntax.NullLiteral && g.Holds == (types.Operator(n) == "!=") {
		return EachRecord // once something is there, it usually stays
	}
	if f := lastingField(u, n.Field(syntax.AsObject)); f != nil && g.Holds && n.Name() == "isEmpty" && cadenceOfField(f) != EachRecord {
		return Rarely // it is filled on first use
	}
	const depth = 3 // of locals and helpers, as in `if (due())` with `long age = now() - last`
	return cadenceUnder(u, n, depth)
}

// cadenceUnder says how often code runs that depends on an expression, by what the expression reads.
func cadenceUnder(u *types.Unit, expression syntax.Node, depth int) Cadence {
	cadence := EachRecord
	if depth < 0 {
		return cadence
	}
	expression.Walk(func(n syntax.Node) bool {
		switch {
		case n.Kind() == syntax.MethodInvocation && clockReaders[n.Name()]:
			cadence = Rarely
		case n.Kind() == syntax.MethodInvocation:
			object := n.Field(syntax.AsObject)
			if m := u.Call(n).Method; m != nil && m.Owner.InSource() && (m.Static() || !object.Valid() || object.Kind() == syntax.This || lastingField(u, object) != nil) {
				cadence = min(cadence, cadenceUnder(m.Owner.Unit, m.Body(), depth-1))
			}
		case n.Kind() != syntax.Identifier && n.Kind() != syntax.FieldAccess || n.Role() == syntax.AsName || n.Role() == syntax.AsField:
		case u.Ref(n).Local != nil:
			if declarator := u.Ref(n).Local.Name.Parent(); declarator.Kind() == syntax.VariableDeclarator {
				cadence = min(cadence, cadenceUnder(u, declarator.Field(syntax.AsValue), depth-1))
			}
		case lastingField(u, n) != nil:
			by := cadenceOfField(lastingField(u, n))
			if n.Role() == syntax.AsObject && u.TypeOf(n).Decl().Has("java.util.Collection", "java.util.Map") {
				by = max(by, OnMiss) // this asks for its content, however the collection itself came about
			}
			cadence = min(cadence, by)
		}
		return cadence != Rarely
	})
	return cadence
}

// lastingField returns the static field, or the field of the running object, that an expression names. A record's is neither.
func lastingField(u *types.Unit, n syntax.Node) *types.Field {
	if n.Kind() != syntax.Identifier && n.Kind() != syntax.FieldAccess {
		return nil
	}
	if r := u.Ref(n); r.Field != nil && r.Field.Owner.InSource() && (r.Field.Static() || r.Via != nil || n.Field(syntax.AsObject).Kind() == syntax.This) {
		return r.Field
	}
	return nil
}

// cadenceOfField tells a field that remembers earlier records from one that is set up once.
func cadenceOfField(f *types.Field) Cadence {
	cadence, u := EachRecord, f.Owner.Unit
	f.Owner.Body().Walk(func(n syntax.Node) bool {
		target, by := syntax.Node{}, Rarely
		switch name := n.Name(); n.Kind() {
		case syntax.FieldDeclaration, syntax.ConstructorDeclaration, syntax.StaticInitializer:
			return false
		case syntax.MethodDeclaration:
			return phaseOf(name) != StartUp && phaseOf(name) != ShutDown && !strings.HasPrefix(name, "with") && !strings.EqualFold(name, "set"+f.Name)
		case syntax.AssignmentExpression:
			target = n.Field(syntax.AsLeft)
		case syntax.UpdateExpression:
			target = n.First()
		case syntax.MethodInvocation:
			if fillers[name] {
				target, by = n.Field(syntax.AsObject), OnMiss
			} else if tickers[name] {
				target = n.Field(syntax.AsObject)
			}
		default:
		}
		if strings.HasSuffix(target.Text(), f.Name) && lastingField(u, target) == f {
			cadence = min(cadence, by)
		}
		return true
	})
	return cadence
}
